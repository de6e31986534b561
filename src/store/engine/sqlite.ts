import { setTimeout as sleep } from 'node:timers/promises';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import Sqlite from 'better-sqlite3';
import { PrismaClient } from '../../generated/sqlite/client';
import type { Database } from './database';
import { driverCode } from './failures';
import { createLedger, SELECT_APPLIED, upgradeScript, type AppliedMigration } from './migrations';

const LOCK_PATIENCE_MS = 5000;
const POLL_MS = 100;
const WAL_LIMIT_BYTES = 16 * 1024 * 1024;

/**
 * The adapter has a single connection, and any query joins whatever transaction is open on it. Reads therefore get a
 * client of their own, or they would see writes that may yet be rolled back.
 */
export async function openSqlite(path: string): Promise<Database> {
  await whenUnlocked(() => migrate(path));
  const reader = connect(path, LOCK_PATIENCE_MS);
  // SQLite's own waiting for a lock would block every request, so the writer waits in `whenUnlocked` instead.
  const writer = connect(path, 0);
  await whenUnlocked(async () => {
    // In WAL mode the default may lose the last commits when the power fails.
    await writer.$queryRawUnsafe('PRAGMA synchronous = FULL');
    await writer.$queryRawUnsafe(`PRAGMA journal_size_limit = ${WAL_LIMIT_BYTES}`);
  });

  return {
    reader,
    // Prisma's $transaction begins without the write lock, and fails if another process writes in the meantime.
    async transact(work) {
      await whenUnlocked(() => writer.$executeRawUnsafe('BEGIN IMMEDIATE'));
      try {
        const result = await work(writer);
        await writer.$executeRawUnsafe('COMMIT');
        return result;
      } catch (error) {
        // After some failures, a full disk among them, SQLite has rolled back already and refuses to do it again.
        await writer.$executeRawUnsafe('ROLLBACK').catch(() => undefined);
        throw error;
      }
    },
    // SQLite announces nothing, but counts the commits of other connections, and so of other processes.
    listen(listener) {
      let seen: unknown;
      const poll = async () => {
        const [row] = await writer.$queryRawUnsafe<{ data_version: unknown }[]>('PRAGMA data_version');
        if (row?.data_version !== seen) listener.missed();
        seen = row?.data_version;
      };
      const timer = setInterval(() => void poll().catch(() => undefined), POLL_MS);
      return () => clearInterval(timer);
    },
    async close() {
      await reader.$disconnect();
      await writer.$disconnect();
    },
  };
}

function connect(path: string, timeout: number): PrismaClient {
  const adapter = new PrismaBetterSqlite3({ url: `file:${path}`, timeout });
  return new PrismaClient({ adapter, errorFormat: 'minimal' });
}

function migrate(path: string): void {
  const file = new Sqlite(path, { timeout: LOCK_PATIENCE_MS });
  try {
    // A migration that rebuilds a table must not set off cascading deletes, and cannot say so inside a transaction.
    file.pragma('foreign_keys = OFF');
    const upgrade = file.transaction(() => {
      file.exec(createLedger('DATETIME'));
      file.exec(upgradeScript('sqlite', file.prepare<[], AppliedMigration>(SELECT_APPLIED).all()));
    });
    upgrade.immediate();
    file.pragma('journal_mode = WAL');
  } finally {
    file.close();
  }
}

async function whenUnlocked(attempt: () => unknown): Promise<void> {
  const deadline = performance.now() + LOCK_PATIENCE_MS;
  for (;;) {
    try {
      await attempt();
      return;
    } catch (error) {
      if (!driverCode(error)?.startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
      await sleep(1);
    }
  }
}
