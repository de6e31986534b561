import Sqlite from 'better-sqlite3';
import { Client } from 'pg';
import { isSqliteUrl } from '../src/store/engine/sqlite-url';

export type Row = Record<string, string | number | boolean | Date | null>;

/** A direct connection to either database. Unlike Prisma's client, it works with the tables of any release. */
export interface Sql {
  run(script: string): Promise<void>;
  select<Selected extends object>(query: string): Promise<Selected[]>;
  /** The rows must all have the same columns. The table's other columns take their defaults. */
  insert(table: string, rows: Row[]): Promise<void>;
  close(): Promise<void>;
}

export async function withSql<Result>(url: string, work: (sql: Sql) => Promise<Result>): Promise<Result> {
  const sql = isSqliteUrl(url) ? openSqlite(url) : await openPostgres(url);
  return work(sql).finally(() => sql.close());
}

const columnsOf = (rows: Row[]) => Object.keys(rows[0] ?? {});
const quoted = (columns: string[]) => columns.map((column) => `"${column}"`).join();

function openSqlite(url: string): Sql {
  const file = new Sqlite(url.slice('file:'.length));
  const promised = <Result>(work: () => Result) => Promise.resolve().then(work);
  return {
    run: (script) => promised(() => void file.exec(script)),
    select: <Selected>(query: string) => promised(() => file.prepare<[], Selected>(query).all()),
    insert: (table, rows) =>
      promised(() => {
        const columns = columnsOf(rows);
        if (columns.length === 0) return;
        const statement = file.prepare(
          `INSERT INTO "${table}" (${quoted(columns)}) VALUES (${columns.map(() => '?').join()})`,
        );
        for (const row of rows) statement.run(columns.map((column) => asPrismaStores(row[column])));
      }),
    close: () => promised(() => void file.close()),
  };
}

function asPrismaStores(value: Row[string] | undefined) {
  if (value instanceof Date) return value.toISOString().replace('Z', '+00:00');
  return typeof value === 'boolean' ? Number(value) : value;
}

async function openPostgres(url: string): Promise<Sql> {
  const client = new Client(url);
  await client.connect();
  return {
    async run(script) {
      await client.query(script);
    },
    select: async <Selected extends object>(query: string) => (await client.query<Selected>(query)).rows,
    async insert(table, rows) {
      if (rows.length === 0) return;
      const columns = quoted(columnsOf(rows));
      const query = `INSERT INTO "${table}" (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::"${table}", $1)`;
      await client.query(query, [JSON.stringify(rows)]);
    },
    close: () => client.end(),
  };
}
