import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import Sqlite from 'better-sqlite3';
import type { Log } from '../../app/log';
import { PrismaClient } from '../../generated/sqlite/client';
import { asObjects, queryOf, type Adapter } from './adapter';
import type { Database } from './database';
import { driverCode } from './failures';
import { createLedger, SELECT_APPLIED, upgradeScript, type AppliedMigration, type Migration } from './migrations';
import { checkSqliteDriver } from './sqlite-driver';
import { SqliteGuard } from './sqlite-guard';
import { LOCK_TIMEOUT_MS, whenUnlocked } from './sqlite-lock';
import { WriterThread } from './sqlite-writer';
import { TimeSlices } from './time-slices';

const POLL_MS = 100;
const WAL_LIMIT_BYTES = 16 * 1024 * 1024;
/** Most of that limit, in pages of 4 kB. Each checkpoint waits for the disk, so fewer leave more time for play. */
const CHECKPOINT_PAGES = 3500;
const UPGRADE_CACHE_KB = 48_000;

const WRITER_PRAGMAS = [
  // In WAL mode the default may lose the last commits when the power fails.
  'synchronous = FULL',
  `journal_size_limit = ${WAL_LIMIT_BYTES}`,
  `wal_autocheckpoint = ${CHECKPOINT_PAGES}`,
  // Otherwise a deleted row, such as a child's name, stays in the file until its page is used again.
  'secure_delete = ON',
  // The first read creates the WAL, which the guard has to see.
  'schema_version',
];

/**
 * The adapter has a single connection, and any query joins whatever transaction is open on it. Reads therefore get a
 * client of their own, or they would see writes that may yet be rolled back.
 */
export async function openSqlite(path: string, migrations: Migration[], log?: Log): Promise<Database> {
  checkSqliteDriver();
  // It starts up while the migrations run, and opens the file on its first statement.
  const thread = new WriterThread(path);
  const writer = clientOf(thread);
  try {
    await whenUnlocked(() => migrate(path, migrations));
    for (const pragma of WRITER_PRAGMAS) await writer.$queryRawUnsafe(`PRAGMA ${pragma}`);
  } catch (error) {
    await thread.dispose();
    throw error;
  }
  const guard = new SqliteGuard(path, log);
  const reading = new GuardedAdapter(path, guard);
  const [reader, connection] = [clientOf(reading), await reading.connect()];
  await reader.$queryRawUnsafe('PRAGMA schema_version');

  async function guarded<Result>(transaction: () => Promise<Result>): Promise<Result> {
    guard.checkBeforeCommit();
    try {
      const result = await transaction();
      guard.checkAfterCommit();
      return result;
    } catch (error) {
      // After some failures, a full disk among them, SQLite has rolled back already and refuses to do it again.
      await writer.$executeRawUnsafe('ROLLBACK').catch(() => undefined);
      throw error;
    }
  }

  return {
    reader,
    readAtOnce: async ({ sql, values }) => asObjects(await connection.queryRaw(queryOf(sql, values))),
    // Prisma's $transaction begins without the write lock, and fails if another process writes in the meantime.
    transact: (work) =>
      guarded(async () => {
        await writer.$executeRawUnsafe('BEGIN IMMEDIATE');
        const result = await work(writer);
        await writer.$executeRawUnsafe('COMMIT');
        return result;
      }),
    commitAtOnce: ({ steps }) => guarded(() => thread.commitScript(steps)),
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
    purge: () => guard.emptyWal(),
    async close() {
      await reader.$disconnect();
      await writer.$disconnect();
      guard.close();
    },
  };
}

function clientOf(adapter: PrismaBetterSqlite3 | WriterThread): PrismaClient {
  return new PrismaClient({ adapter, errorFormat: 'minimal' });
}

/** Refuses to read from files that are gone, and leaves time between reads for other requests. */
class GuardedAdapter extends PrismaBetterSqlite3 {
  private connection?: Promise<Adapter>;

  constructor(
    path: string,
    private readonly guard: SqliteGuard,
  ) {
    super({ url: `file:${path}`, fileMustExist: true, timeout: LOCK_TIMEOUT_MS });
  }

  override connect(): Promise<Adapter> {
    return (this.connection ??= this.open());
  }

  private async open(): Promise<Adapter> {
    const connection = await super.connect();
    const queryRaw = connection.queryRaw.bind(connection);
    const slices = new TimeSlices();
    connection.queryRaw = (query) =>
      slices.run(() => {
        this.guard.throwIfFaulty();
        return queryRaw(query);
      });
    return connection;
  }
}

function migrate(path: string, migrations: Migration[]): void {
  const file = new Sqlite(path, { timeout: LOCK_TIMEOUT_MS });
  try {
    // A migration that rebuilds a table must not set off cascading deletes, and cannot say so inside a transaction.
    file.pragma('foreign_keys = OFF');
    file.pragma('secure_delete = ON');
    // Room to build the indexes of a large table, and threads to sort them.
    file.pragma(`cache_size = -${UPGRADE_CACHE_KB}`);
    file.pragma('threads = 2');
    const pendingScript = () => {
      file.exec(createLedger('DATETIME'));
      return upgradeScript(migrations, file.prepare<[], AppliedMigration>(SELECT_APPLIED).all());
    };
    if (file.pragma('journal_mode', { simple: true }) === 'wal' && pendingScript() !== '') leaveWal(file);
    file.transaction(() => file.exec(pendingScript())).immediate();
    file.pragma('journal_mode = WAL');
  } finally {
    file.close();
  }
}

/** A transaction of gigabytes is much faster with a rollback journal, and as safe. */
function leaveWal(file: Sqlite.Database): void {
  try {
    file.pragma('journal_mode = DELETE');
  } catch (error) {
    // Another process has the file open, so the upgrade goes through the WAL.
    if (!driverCode(error)?.startsWith('SQLITE_BUSY')) throw error;
  }
}
