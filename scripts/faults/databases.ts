import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Client } from 'pg';
import { randomId } from '../../src/secrets';
import { createCluster, type Cluster } from '../postgres-cluster';

export interface Database {
  url: string;
  /** Queries the database directly. */
  rows(sql: string): Promise<unknown[]>;
}

export interface Provider {
  name: 'sqlite' | 'postgres';
  /** An empty database. Any files of its own go into `folder`. */
  create(folder: string): Promise<Database>;
}

export const sqlite: Provider = {
  name: 'sqlite',
  create(folder) {
    const path = join(folder, 'parlour.db');
    const rows = (sql: string) => {
      const file = new Sqlite(path, { readonly: true });
      try {
        return Promise.resolve(file.prepare(sql).all());
      } finally {
        file.close();
      }
    };
    return Promise.resolve({ url: `file:${path}`, rows });
  },
};

export const postgres: Provider = {
  name: 'postgres',
  async create() {
    const { url: home } = await sharedCluster();
    const name = `faults_${randomId()}`;
    await query(home, `CREATE DATABASE ${name}`);
    const url = new URL(name, home).href;
    return { url, rows: (sql) => query(url, sql) };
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

async function query(url: string, sql: string): Promise<unknown[]> {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query<object>(sql)).rows;
  } finally {
    await client.end();
  }
}
