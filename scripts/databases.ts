import { join } from 'node:path';
import type { Provider } from '../src/store/engine/migrations';
import { isSqliteUrl } from '../src/store/engine/sqlite-url';
import { createCluster, type Cluster } from './postgres-cluster';
import { withFolder } from './scratch-folder';
import { withSql } from './sql';

const SQLITE_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'";
const POSTGRES_TABLES = 'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()';

/** Direct access to a server's database, to see or change what the API does not show. */
export class Database {
  constructor(
    readonly url: string,
    /** The PostgreSQL server that holds it, if it has one to itself. */
    readonly cluster?: Cluster,
  ) {}

  /** Runs SQL on a connection of its own. A SELECT or a SHOW gives its rows. */
  rows<Row extends object>(query: string): Promise<Row[]> {
    return withSql(this.url, (sql) =>
      /^\s*(SELECT|SHOW)\b/.test(query) ? sql.select<Row>(query) : sql.run(query).then(() => []),
    );
  }

  /** `from` is what follows FROM: a table, and perhaps a WHERE clause. */
  async count(from: string): Promise<number> {
    const [row] = await this.rows<{ total: number | string }>(`SELECT COUNT(*) AS total FROM ${from}`);
    return Number(row?.total);
  }

  /** All that each table holds, as text. The tables come from the database's catalogue, so that none is left out. */
  async snapshot(): Promise<Map<string, string>> {
    const contents = new Map<string, string>();
    for (const { name } of await this.rows<{ name: string }>(isSqliteUrl(this.url) ? SQLITE_TABLES : POSTGRES_TABLES)) {
      const lines = (await this.rows(`SELECT * FROM "${name}"`)).map((row) => JSON.stringify(row));
      contents.set(name, lines.sort().join('\n'));
    }
    return contents;
  }

  /** Searches every table, in either letter case. Gives "table: text" for each find. */
  async find(texts: string[]): Promise<string[]> {
    const finds = [...(await this.snapshot())].flatMap(([table, rows]) => {
      const lowered = rows.toLowerCase();
      return texts.filter((text) => lowered.includes(text.toLowerCase())).map((text) => `${table}: ${text}`);
    });
    return finds.sort();
  }
}

/** An empty database, which is removed once the work is done. */
export async function withDatabase<Result>(
  provider: Provider,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  if (provider === 'sqlite') return withFolder((folder) => work(new Database(`file:${join(folder, 'parlour.db')}`)));
  const cluster = await createCluster();
  try {
    return await work(new Database(cluster.url, cluster));
  } finally {
    cluster.remove();
  }
}
