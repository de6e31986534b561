import { execFileSync } from 'node:child_process';
import Sqlite from 'better-sqlite3';

/** The schema and every row, as SQL. */
export function dumpSqlite(url: string): string {
  const file = new Sqlite(url.slice('file:'.length));
  const column = (sql: string) => file.prepare<[], string>(sql).pluck().all();
  try {
    const inserts = column("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid").flatMap((table) => {
      const values = column(`SELECT name FROM pragma_table_info('${table}')`).map((name) => `quote("${name}")`);
      const rows = column(`SELECT concat_ws(', ', ${values.join(', ')}) FROM "${table}"`);
      return rows.map((row) => `INSERT INTO "${table}" VALUES (${row})`);
    });
    const definitions = column('SELECT sql FROM sqlite_master WHERE sql IS NOT NULL ORDER BY rowid');
    const statements = ['PRAGMA foreign_keys = OFF', 'BEGIN', ...definitions, ...inserts, 'COMMIT'];
    return statements.map((statement) => `${statement};\n`).join('');
  } finally {
    file.close();
  }
}

/** Without psql's own commands and the session's settings, so that any client can load it into any version. */
export function dumpPostgres(url: string): string {
  const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', '--no-privileges', url], { encoding: 'utf8' });
  return dump.replace(/^(--.*|\\.*|SET .*|SELECT pg_catalog\..*|)\r?\n/gm, '');
}
