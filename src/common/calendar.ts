import { LRUCache } from 'lru-cache';

// This uses Intl, not temporal-polyfill. That refuses zones that groups may have stored, such as PST and IST, and its
// last CommonJS release (0.3) puts Morocco's midnight in the wrong place during some years' Ramadan.

/** All time (the default), or a day, week (from Monday) or month: in a group's time zone, or else in UTC. */
export type Period = 'all' | 'day' | 'week' | 'month';

export const PERIODS: Period[] = ['all', 'day', 'week', 'month'];
export const DAY_MS = 24 * 60 * 60 * 1000;
export const UTC = 'UTC';

/** Node 20's Intl takes no offset as a zone, so these are worked out here. */
const OFFSET = /^([+-])(0\d|1[0-4]):([0-5]\d)$/;

/** Making one takes far longer than using it. */
const formats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 1000,
  memoMethod: (timeZone) =>
    new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' }),
});

/**
 * What to store for a time zone as a browser reports it: an IANA name in its proper letter case, or an offset such as
 * +05:30. Null if there is no such zone.
 */
export function timeZoneNamed(name: string): string | null {
  // A browser that does not know its zone keeps its own clock on UTC.
  if (name.toLowerCase() === 'etc/unknown' || offsetOf(name) === 0) return UTC;
  // Newer versions of Node take further ways to write an offset, which the older ones could not read back.
  if (!/^[a-z]/i.test(name)) return OFFSET.test(name) ? name : null;
  try {
    const { timeZone } = formats.memo(name).resolvedOptions();
    // Intl turns some names into their older forms, such as Kyiv into Kiev.
    return timeZone.toLowerCase() === name.toLowerCase() ? timeZone : name;
  } catch {
    return null;
  }
}

/** How many milliseconds a zone is ahead of UTC; null for one whose clocks may change. */
function offsetOf(timeZone: string): number | null {
  if (timeZone === UTC) return 0;
  const [, sign, hours, minutes] = OFFSET.exec(timeZone) ?? [];
  return sign ? (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000 : null;
}

/** The date at a moment, such as 2030-06-01. */
export function dayOf(time: Date, timeZone = UTC): string {
  const offset = offsetOf(timeZone);
  if (offset !== null) return new Date(time.getTime() + offset).toISOString().slice(0, 10);
  const parts = formats.memo(timeZone).formatToParts(time);
  return ['year', 'month', 'day'].map((name) => parts.find(({ type }) => type === name)?.value).join('-');
}

export function isDay(text: string): boolean {
  const time = new Date(text);
  // Date would turn 30 February into a day in March.
  return /^\d{4}-/.test(text) && !Number.isNaN(time.getTime()) && dayOf(time) === text;
}

export function addDays(day: string, days: number): string {
  return dayOf(new Date(Date.parse(day) + days * DAY_MS));
}

/** The calendar day, week (from Monday) and month of a moment, each named by its first day. */
export function periodsOf(time: Date, timeZone = UTC) {
  return periodsAround(dayOf(time, timeZone));
}

export function periodsAround(day: string): { day: string; week: string; month: string } {
  return { day, week: addDays(day, -((new Date(day).getUTCDay() + 6) % 7)), month: `${day.slice(0, 7)}-01` };
}

/** When the period that holds a day begins, and when the next one does. */
export function boundsOf(period: Exclude<Period, 'all'>, day: string, timeZone = UTC): { start: Date; end: Date } {
  const first = periodsAround(day)[period];
  const next = periodsAround(addDays(first, { day: 1, week: 7, month: 31 }[period]))[period];
  return { start: endOfDay(addDays(first, -1), timeZone), end: endOfDay(addDays(next, -1), timeZone) };
}

const ends = new LRUCache<string, Date>({ max: 1000 });

/** When the next day begins. */
export function endOfDay(day: string, timeZone: string): Date {
  const end = ends.get(day + timeZone) ?? searchEndOf(day, timeZone);
  ends.set(day + timeZone, end);
  return end;
}

/** A change of the clocks may lengthen a day, or skip its midnight. */
function searchEndOf(day: string, timeZone: string): Date {
  let [during, after] = [Date.parse(day), Date.parse(day) + 2 * DAY_MS];
  while (after - during > 1) {
    const middle = Math.floor((during + after) / 2);
    if (dayOf(new Date(middle), timeZone) > day) after = middle;
    else during = middle;
  }
  return new Date(after);
}
