import type { Database } from '../databases';

/** `rows` is what follows FROM. */
export async function countRows(database: Database, rows: string): Promise<number> {
  const [row] = await database.rows<{ total: number | string }>(`SELECT COUNT(*) AS total FROM ${rows}`);
  return Number(row?.total);
}
