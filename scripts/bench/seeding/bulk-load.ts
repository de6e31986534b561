import { execFileSync } from 'node:child_process';
import { isSqliteUrl } from '../../../src/store/engine/sqlite-url';
import { withSql, type Row, type Sql } from '../../sql';

/** How many players or games are made at a time. */
export const BATCH = 2000;

/** The statements that take an index or a constraint away, and bring it back. */
interface Removable {
  remove: string;
  restore: string;
}

const SQLITE_INDEXES = `
  SELECT 'DROP INDEX "' || name || '"' AS remove, sql AS restore FROM sqlite_master WHERE type = 'index' AND sql NOT NULL`;

// Foreign keys come first, as they depend on the primary keys.
const POSTGRES_INDEXES = `
  SELECT contype = 'f' AS "isForeign", format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS remove,
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS restore
  FROM pg_constraint WHERE connamespace = 'public'::regnamespace AND contype IN ('f', 'p')
  UNION ALL
  SELECT false, format('DROP INDEX %I', indexname), indexdef FROM pg_indexes
  WHERE schemaname = 'public' AND indexname NOT IN (SELECT conname FROM pg_constraint)
  ORDER BY 1 DESC`;

/** Fills a database that no server has open, without indexes or syncing. Both are back in force afterwards. */
export async function bulkLoad<Result>(url: string, fill: (sql: Sql) => Promise<Result>): Promise<Result> {
  const result = await withSql(url, (sql) => (isSqliteUrl(url) ? loadSqlite(sql, fill) : loadPostgres(sql, fill)));
  // Otherwise the first commits that are measured would wait for gigabytes to reach the disk.
  execFileSync('sync');
  return result;
}

/** Each item gives its row or rows for the same tables, by the table's name. */
export async function insertByTable(sql: Sql, items: Record<string, Row | Row[]>[]): Promise<void> {
  for (const table of Object.keys(items[0] ?? {})) {
    const rows = items.map((item) => item[table] ?? []).flat();
    await sql.insert(table, rows);
  }
}

async function loadSqlite<Result>(sql: Sql, fill: (sql: Sql) => Promise<Result>): Promise<Result> {
  await sql.run(`
    PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; PRAGMA cache_size = -2000000;
    BEGIN`);
  const result = await withoutIndexes(sql, SQLITE_INDEXES, fill);
  await sql.run('COMMIT; PRAGMA journal_mode = WAL');
  return result;
}

async function loadPostgres<Result>(sql: Sql, fill: (sql: Sql) => Promise<Result>): Promise<Result> {
  const runEach = async (...statements: string[]) => {
    for (const statement of statements) await sql.run(statement);
  };
  await runEach(
    ...['fsync', 'full_page_writes', 'autovacuum'].map((setting) => `ALTER SYSTEM SET ${setting} = off`),
    "SELECT pg_reload_conf(); SET work_mem = '512MB'; SET maintenance_work_mem = '1GB'",
  );
  const result = await withoutIndexes(sql, POSTGRES_INDEXES, fill);
  // A database that had grown over time would have been vacuumed and analysed.
  await runEach('VACUUM ANALYZE', 'CHECKPOINT', 'ALTER SYSTEM RESET ALL', 'SELECT pg_reload_conf()');
  return result;
}

async function withoutIndexes<Result>(sql: Sql, query: string, fill: (sql: Sql) => Promise<Result>): Promise<Result> {
  const indexes = await sql.select<Removable>(query);
  for (const { remove } of indexes) await sql.run(remove);
  const result = await fill(sql);
  for (const { restore } of indexes.toReversed()) await sql.run(restore);
  return result;
}
