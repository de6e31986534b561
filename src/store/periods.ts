/** All time (the default), or the present day, week (from Monday) or month in UTC. */
export type Period = 'all' | 'day' | 'week' | 'month';

const DAY_MS = 24 * 60 * 60 * 1000;

/** The calendar day, week (from Monday) and month of a moment, in UTC, each named by its first day. */
export function periodsOf(time: Date): { day: string; week: string; month: string } {
  const day = time.toISOString().slice(0, 10);
  const monday = new Date(time.getTime() - ((time.getUTCDay() + 6) % 7) * DAY_MS);
  return { day, week: monday.toISOString().slice(0, 10), month: `${day.slice(0, 7)}-01` };
}
