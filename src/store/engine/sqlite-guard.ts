import { realpathSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import type { Log } from '../../app/log';
import { SqliteFiles } from './sqlite-files';

const CHECK_MS = 100;

/** Looks after an open database's files: stops its use when they are gone, and empties its WAL on request. */
export class SqliteGuard {
  private readonly connection: Sqlite.Database;
  private readonly files: SqliteFiles;
  private readonly timer: NodeJS.Timeout;
  private fault?: 'deleted or replaced' | 'overwritten';
  private mustEmptyWal = false;

  constructor(
    private readonly path: string,
    private readonly log?: Log,
  ) {
    this.connection = new Sqlite(path, { fileMustExist: true, timeout: 0 });
    this.files = new SqliteFiles(path, realpathSync(path));
    this.timer = setInterval(() => {
      this.inspect();
      if (this.mustEmptyWal) this.emptyWal();
    }, CHECK_MS).unref();
    // SQLite opens the WAL on the first read, and later it might be another database's.
    this.tryPragma('schema_version');
  }

  /** A commit may copy the WAL into the file, which would hide that the file had been overwritten. */
  checkBeforeCommit(): void {
    if (this.files.isOverwritten()) this.inspect();
    this.throwIfFaulty();
  }

  /** A commit to a file that has just been deleted succeeds, and must not be acknowledged. */
  checkAfterCommit(): void {
    if (!this.files.isDataInPlace()) this.inspect();
    this.throwIfFaulty();
  }

  /** Throws if the files were gone when last inspected. It costs no system call. */
  throwIfFaulty(): void {
    if (this.fault) throw new Sqlite.SqliteError(`The SQLite file was ${this.fault}`, 'SQLITE_READONLY_DBMOVED');
  }

  /** Never waits: while the WAL is in use, the timer tries again. */
  emptyWal(): void {
    // The WAL's pages would damage whatever has been copied over the file.
    if (this.fault === 'overwritten') return;
    this.mustEmptyWal = this.tryPragma('wal_checkpoint(TRUNCATE)') !== 0;
  }

  /** Call it after closing the other connections. */
  close(): void {
    if (!this.connection.open) return;
    clearInterval(this.timer);
    this.inspect();
    if (this.mustEmptyWal) this.emptyWal();
    this.connection.close();
    this.files.close();
  }

  private inspect(): void {
    const before = this.fault;
    if (this.files.isOverwritten()) this.fault = 'overwritten';
    else this.fault = this.files.areAllInPlace() ? undefined : 'deleted or replaced';
    if (!this.fault || this.fault === before) return;
    this.log?.error(
      `The database "${this.path}", or its -wal or -shm file, was ${this.fault} while in use. ` +
        'Stop the server, put the database that you want in its place, and start the server again.',
    );
    // This completes a file that was moved away, and leaves no old pages for SQLite to apply to its replacement.
    this.emptyWal();
  }

  private tryPragma(pragma: string): unknown {
    try {
      return this.connection.pragma(pragma, { simple: true });
    } catch {
      return undefined;
    }
  }
}
