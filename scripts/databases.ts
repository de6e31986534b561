import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Client } from 'pg';
import type { Provider } from '../src/store/engine/migrations';
import { createCluster, type Cluster } from './postgres-cluster';
import { withFolder } from './scratch-folder';

const SQLITE_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'";
const POSTGRES_TABLES = 'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()';

/** Direct access to a server's database, to see or change what the API does not show. */
export class Database {
  constructor(
    readonly url: string,
    /** The PostgreSQL server that holds it, if it has one to itself. */
    readonly cluster?: Cluster,
  ) {}

  /** Runs SQL on a connection of its own. A SELECT gives its rows. */
  async rows<Row>(sql: string): Promise<Row[]> {
    if (this.isSqlite) {
      const file = new Sqlite(this.url.slice('file:'.length));
      try {
        if (sql.trim().startsWith('SELECT')) return file.prepare<[], Row>(sql).all();
        file.exec(sql);
        return [];
      } finally {
        file.close();
      }
    }
    const client = new Client(this.url);
    await client.connect();
    return (await client.query<Row & object>(sql).finally(() => client.end())).rows;
  }

  /** All that each table holds, as text. The tables come from the database's catalogue, so that none is left out. */
  async snapshot(): Promise<Map<string, string>> {
    const contents = new Map<string, string>();
    for (const { name } of await this.rows<{ name: string }>(this.isSqlite ? SQLITE_TABLES : POSTGRES_TABLES)) {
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

  private get isSqlite(): boolean {
    return this.url.startsWith('file:');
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
