import type { Client, ClusterLocks, GameVersion } from './client';
import type { Script } from './script';
import type { Sql } from './sql';

/** Is told what other servers commit. */
export interface Listener {
  changed(games: GameVersion[]): void;
  /** Any game may have changed. */
  missed(): void;
}

/** An open, migrated database. */
export interface Database {
  /** Sees only what is committed. */
  reader: Client;
  /** Like the reader's `$queryRaw`, for a query that runs with every deal. Its columns must be text. */
  readAtOnce<Row>(query: Sql): Promise<Row[]>;
  /** Resolves once the work is durable. Only the write queue calls it, one call at a time for each of its lanes. */
  transact<Result>(work: (writer: Client) => Promise<Result>): Promise<Result>;
  /** Commits a script in one exchange. False, with nothing changed, if a step returned the wrong number of rows. */
  commitAtOnce(script: Script): Promise<boolean>;
  /** Absent where a transaction has the whole database to itself. */
  cluster?: ClusterLocks;
  /** Returns a function that stops listening. */
  listen(listener: Listener): () => void;
  /**
   * Clears what has been deleted out of the database's files: at once if they are free, or else as soon as they are.
   * It never waits or throws. Absent where the files are not this server's.
   */
  purge?(): void;
  close(): Promise<void>;
}
