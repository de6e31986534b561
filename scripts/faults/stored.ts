import type { Database } from './databases';

/** All that each table holds, as text. The tables come from the database's catalogue, so that none is left out. */
export async function snapshot(database: Database): Promise<Map<string, string>> {
  const contents = new Map<string, string>();
  for (const table of await database.tables()) {
    const rows = await database.rows(`SELECT * FROM "${table}"`);
    const lines = rows.map((row) => JSON.stringify(row));
    contents.set(table, lines.sort().join('\n'));
  }
  return contents;
}

/** Letter case aside, as a name is also stored in lower case. */
export function tablesHolding(contents: Map<string, string>, texts: string[]): string[] {
  return [...contents].flatMap(([table, rows]) => {
    const lowered = rows.toLowerCase();
    return texts.some((text) => lowered.includes(text.toLowerCase())) ? table : [];
  });
}

/** `rows` is what follows FROM. */
export async function countRows(database: Database, rows: string): Promise<number> {
  const [row] = await database.rows<{ total: number | string }>(`SELECT COUNT(*) AS total FROM ${rows}`);
  return Number(row?.total);
}
