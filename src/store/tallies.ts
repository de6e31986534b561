import type { Client } from './engine/database';
import { periodsOf, type Period } from './periods';
import { insertRows, sql } from './engine/sql';

// Counting the entries ahead of a score would take longer as a board grows. Instead each entry is tallied twice, under
// its exact merit and under a band of merits. A rank adds up the better bands and the better merits in its own band.

const BAND = 128;
const PERIODS: Period[] = ['all', 'day', 'week', 'month'];

/** A board, narrowed to the period around one moment. */
export interface Listing {
  board: string;
  period: Period;
  time: Date;
}

export interface TallyChange {
  entry: { board: string; merit: number; achievedAt: Date };
  by: number;
}

function periodName(period: Period, time: Date): string {
  return period === 'all' ? period : `${period} ${periodsOf(time)[period]}`;
}

export async function changeTallies(writer: Client, changes: TallyChange[]): Promise<void> {
  // One statement may touch a row only once.
  const sums = new Map<string, { key: [string, string, number, number]; by: number }>();
  for (const { entry, by } of changes) {
    for (const period of PERIODS.map((each) => periodName(each, entry.achievedAt))) {
      for (const width of [1, BAND]) {
        const key: [string, string, number, number] = [entry.board, period, width, Math.floor(entry.merit / width)];
        sums.set(key.join(), { key, by: by + (sums.get(key.join())?.by ?? 0) });
      }
    }
  }
  await insertRows(
    writer,
    '"Tally" (board, period, width, bucket, entries)',
    [...sums.values()].map(({ key, by }) => [...key, by]),
    'ON CONFLICT (board, period, width, bucket) DO UPDATE SET entries = "Tally".entries + excluded.entries',
  );
}

export async function countBetter(reader: Client, { board, period, time }: Listing, merit: number): Promise<number> {
  const band = Math.floor(merit / BAND);
  const sum = sql`SELECT COALESCE(SUM(entries), 0) FROM "Tally" WHERE board = ${board} AND period = ${periodName(period, time)}`;
  const [row] = await reader.$queryRaw<{ better: bigint | number }[]>(sql`
    SELECT (${sum} AND width = ${BAND} AND bucket > ${band})
         + (${sum} AND width = 1 AND bucket > ${merit} AND bucket < ${(band + 1) * BAND}) AS better`);
  return Number(row?.better);
}
