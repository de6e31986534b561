import { PROVIDER, query } from './database';

const TABLES = {
  sqlite: "SELECT name FROM sqlite_master WHERE type = 'table'",
  postgresql: 'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()',
};

/** Searches every table of a server's database, in either letter case. Gives "table: text" for each find. */
export async function findStored(api, texts) {
  const url = api.environment.DATABASE_URL;
  const finds = [];
  for (const { name } of await query(url, TABLES[PROVIDER])) {
    const stored = JSON.stringify(await query(url, `SELECT * FROM "${name}"`)).toLowerCase();
    finds.push(...texts.filter((text) => stored.includes(text.toLowerCase())).map((text) => `${name}: ${text}`));
  }
  return finds.sort();
}
