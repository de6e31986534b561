import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Client } from 'pg';
import { randomId } from '../../src/common/secrets';
import { createCluster, type Cluster } from '../postgres-cluster';

export interface Database {
  url: string;
  /** Queries the database directly. */
  rows<Row>(sql: string): Promise<Row[]>;
  tables(): Promise<string[]>;
}

export interface Provider {
  name: 'sqlite' | 'postgres';
  /** An empty database. Any files of its own go into `folder`. */
  create(folder: string): Promise<Database>;
}

interface Named {
  name: string;
}

const namesOf = (rows: Named[]) => rows.map(({ name }) => name);

export const sqlite: Provider = {
  name: 'sqlite',
  create(folder) {
    const path = join(folder, 'parlour.db');
    const rows = <Row>(sql: string) => {
      const file = new Sqlite(path, { readonly: true });
      try {
        return Promise.resolve(file.prepare<[], Row>(sql).all());
      } finally {
        file.close();
      }
    };
    const tables = () => rows<Named>("SELECT name FROM sqlite_master WHERE type = 'table'").then(namesOf);
    return Promise.resolve({ url: `file:${path}`, rows, tables });
  },
};

export const postgres: Provider = {
  name: 'postgres',
  async create() {
    const { url: home } = await sharedCluster();
    const name = `faults_${randomId()}`;
    await query(home, `CREATE DATABASE ${name}`);
    const url = new URL(name, home).href;
    const catalogue = 'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()';
    return { url, rows: (sql) => query(url, sql), tables: () => query<Named>(url, catalogue).then(namesOf) };
  },
};

let cluster: Promise<Cluster> | undefined;

/** One cluster serves every scenario, and is removed when the process exits. */
export function sharedCluster(): Promise<Cluster> {
  return (cluster ??= createCluster().then((created) => {
    process.on('exit', () => created.remove());
    return created;
  }));
}

async function query<Row>(url: string, sql: string): Promise<Row[]> {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query<Row & object>(sql)).rows;
  } finally {
    await client.end();
  }
}
