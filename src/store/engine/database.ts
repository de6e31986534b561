import type { Write } from '../writes/apply';
import type { Client, ClusterLocks, GameVersion } from './client';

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
  /** Resolves once the work is durable. Only the write queue calls it, one call at a time. */
  transact<Result>(work: (writer: Client) => Promise<Result>): Promise<Result>;
  /**
   * Commits a usual batch in one exchange with the database, and gives the writes that applied. Null, with nothing
   * changed, for a batch that needs `transact`. In a cluster it may be called while a transaction is open.
   */
  commitAtOnce(writes: Write[]): Promise<Set<Write> | null>;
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
