import { BEST_OF } from '../../../src/store/listings';
import type { Sql } from '../../sql';

/** The widths in src/store/tallies.ts, as powers of two: a shift rounds down in both databases, and a division does not. */
const SHIFTS = [0, 7];

/** Writes the tallies that `changeTallies` would. The query gives a `board`, a `period` and a `value` for each entry. */
export async function tally(sql: Sql, query: string): Promise<void> {
  for (const shift of SHIFTS) {
    await sql.run(`
      INSERT INTO "Tally" (board, period, width, bucket, entries)
      SELECT board, period, ${2 ** shift}, value >> ${shift}, COUNT(*) FROM (${query}) AS tallied GROUP BY 1, 2, 4`);
  }
}

export async function tallyStandings(sql: Sql): Promise<void> {
  for (const column of Object.values(BEST_OF)) {
    const rows = `"${column}" AS board FROM "Result" WHERE "${column}" IS NOT NULL`;
    await tally(sql, `SELECT 'merit' AS period, merit AS value, ${rows}`);
    await tally(sql, `SELECT 'seconds at ' || merit AS period, -seconds AS value, ${rows}`);
  }
}
