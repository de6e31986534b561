import { addDays, dayOf, endOfDay, isDay, timeZoneNamed, UTC } from '../common/calendar';
import { phrase } from '../kit/message';
import { invalidField } from '../kit/refusal';
import type { StoredPlayer } from '../store/players';
import { groupOf, playerOf, type Caller } from './caller';

/** When someone's days begin and end. A change of zone could otherwise bring back a day that had ended. */
export interface Calendar {
  timeZone: string;
  closedDay?: string | null;
  closedAt?: Date | null;
}

export function calendarOf({ group, timeZone, closedDay, closedAt }: StoredPlayer): Calendar {
  return group ?? { timeZone: timeZone ?? UTC, closedDay, closedAt };
}

/** `timeZone` is for a caller who has none of their own. */
export function calendarOfCaller(caller: Caller, timeZone = UTC): Calendar {
  const player = playerOf(caller);
  return player ? calendarOf(player) : (groupOf(caller) ?? { timeZone });
}

export function todayIn({ timeZone, closedDay }: Calendar, now: Date): string {
  const day = dayOf(now, timeZone);
  return closedDay && closedDay >= day ? addDays(closedDay, 1) : day;
}

export function endIn({ timeZone, closedDay, closedAt }: Calendar, day: string): Date {
  const end = endOfDay(day, timeZone);
  return closedDay && closedAt && day <= closedDay && closedAt < end ? closedAt : end;
}

/** What a player keeps of their old calendar as they change their zone. */
export function movedTo(timeZone: string, old: Calendar, now: Date) {
  const closedDay = addDays(todayIn(old, now), -1);
  return { timeZone, closedDay, closedAt: endIn(old, closedDay) };
}

export function checkTimeZone(name: string, pointer = '/timeZone'): string {
  const timeZone = timeZoneNamed(name);
  if (timeZone !== null) return timeZone;
  throw invalidField(
    pointer,
    '`timeZone` must be an IANA name, such as Europe/Lisbon, or an offset from UTC, such as +05:30.',
    phrase('group.unknownTimeZone'),
  );
}

export function checkDay(date: string): string {
  // Not every database takes the earliest years, and the last one has no end.
  if (isDay(date) && date > '1900' && date < '3000') return date;
  throw invalidField('date', '`date` must be a day, such as 2030-06-01.', phrase('daily.noSuchDay'));
}
