import { inRows } from '../kit/arrays';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import { join, raw, sql, values } from './engine/sql';

// Counting the entries ahead of a score would take longer as a board grows. Instead each entry is tallied twice, under
// its exact value and under a band of values. A rank adds up the higher bands and the higher values in its own band.

const BAND = 128;
/** These keep a statement inside SQLite's limit of 999 parameters. */
const [MAX_ROWS, MAX_RANKS] = [190, 48];

/** A value among others that are compared with it. `board` and `period` name that set. */
export interface Tallied {
  board: string;
  period: string;
  value: number;
}

export interface TallyChange extends Tallied {
  by: number;
}

interface TallyRow {
  board: string;
  period: string;
  width: number;
  bucket: number;
  entries: number;
}

export async function changeTallies(writer: Client, changes: TallyChange[]): Promise<void> {
  // One statement may touch a row only once.
  const sums = new Map<string, TallyRow>();
  for (const { board, period, value, by } of changes) {
    for (const width of [1, BAND]) {
      const bucket = Math.floor(value / width);
      const key = [board, period, width, bucket].join();
      sums.set(key, { board, period, width, bucket, entries: by + (sums.get(key)?.entries ?? 0) });
    }
  }
  const changed = [...sums.values()].filter(({ entries }) => entries !== 0);
  for (const some of inRows(changed, MAX_ROWS)) {
    const rows = some.map(({ board, period, width, bucket, entries }) => [board, period, width, bucket, entries]);
    const written = await writer.$queryRaw<(Omit<TallyRow, 'entries'> & { entries: bigint | number })[]>(sql`
      INSERT INTO "Tally" (board, period, width, bucket, entries) ${values(rows)}
      ON CONFLICT (board, period, width, bucket) DO UPDATE SET entries = "Tally".entries + excluded.entries
      RETURNING board, period, width, bucket, entries`);
    const emptied = written
      .filter(({ entries }) => Number(entries) === 0)
      .map(
        (row) =>
          sql`(board = ${row.board} AND period = ${row.period} AND width = ${row.width} AND bucket = ${row.bucket})`,
      );
    if (emptied.length > 0) await writer.$executeRaw(sql`DELETE FROM "Tally" WHERE ${join(emptied, ' OR ')}`);
  }
}

/** For each list of values, 1 plus the number of entries that are higher in any of them. */
export async function ranksOf(reader: Client, lists: Tallied[][]): Promise<number[]> {
  // Those who end a live round together mostly tie.
  const distinct = new Map(lists.map((list) => [JSON.stringify(list), list]));
  const found = new Map<string, number>();
  for (const some of inRows([...distinct], MAX_RANKS)) {
    const ranks = some.map(
      ([, list], index) =>
        sql`SELECT ${raw(String(index))} AS place, 1 + ${join(list.map(countHigher), ' + ')} AS rank`,
    );
    const rows = await reader
      .$queryRaw<{ rank: bigint | number }[]>(sql`${join(ranks, ' UNION ALL ')} ORDER BY place`)
      .catch(throwStoreError);
    for (const [index, [key]] of some.entries()) found.set(key, Number(rows[index]?.rank));
  }
  return lists.map((list) => found.get(JSON.stringify(list)) ?? NaN);
}

function countHigher({ board, period, value }: Tallied) {
  const band = Math.floor(value / BAND);
  const sum = sql`SELECT COALESCE(SUM(entries), 0) FROM "Tally" WHERE board = ${board} AND period = ${period}`;
  return sql`(${sum} AND width = ${BAND} AND bucket > ${band})
    + (${sum} AND width = 1 AND bucket > ${value} AND bucket < ${(band + 1) * BAND})`;
}
