import type Sqlite from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import type { Adapter } from './adapter';
import type { Step } from './script';
import { whenUnlocked } from './sqlite-lock';

/** A statement's text depends only on how many rows it has. */
const MAX_STATEMENTS = 256;

export interface Statement {
  sql: string;
  values: unknown[];
  rows: Step['rows'];
}

/**
 * Runs scripts on the adapter's connection, but past the adapter, which prepares every statement anew. Keeping them
 * prepared gives 8% more moves a second.
 */
export class ScriptRunner {
  private readonly prepared: LRUCache<string, Sqlite.Statement>;

  constructor(adapter: Adapter) {
    const { client } = adapter as Adapter & { client: Sqlite.Database };
    this.prepared = new LRUCache({ max: MAX_STATEMENTS, memoMethod: (sql) => client.prepare(sql) });
  }

  /** False, with nothing changed, if a statement returns the wrong number of rows. */
  async commit(script: Statement[]): Promise<boolean> {
    await whenUnlocked(() => this.run('BEGIN IMMEDIATE'));
    const applies = script.every(({ sql, values, rows = 0 }) => this.run(sql, values) === rows);
    this.run(applies ? 'COMMIT' : 'ROLLBACK');
    return applies;
  }

  /** Gives the number of rows that it returns. */
  private run(sql: string, values: unknown[] = []): number {
    const statement = this.prepared.memo(sql);
    if (statement.reader) return statement.raw().all(values.map(asPrismaStores)).length;
    statement.run(values.map(asPrismaStores));
    return 0;
  }
}

function asPrismaStores(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString().replace('Z', '+00:00');
  return typeof value === 'boolean' ? Number(value) : value;
}
