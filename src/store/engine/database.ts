import type { Prisma } from '../../generated/sqlite/client';
import type { Write } from '../writes/apply';

export type Client = Prisma.TransactionClient;

export interface GameVersion {
  id: string;
  version: number;
}

/** Is told what other servers commit. */
export interface Listener {
  changed(games: GameVersion[]): void;
  /** Any game may have changed. */
  missed(): void;
}

/** What a transaction must do so that several servers can share the database. */
export interface ClusterLocks {
  /** Before updating these games. */
  lockGames(writer: Client, ids: string[]): Promise<void>;
  /** After the games, and before writing anything else. */
  lockOtherTables(writer: Client): Promise<void>;
  announce(writer: Client, games: GameVersion[]): Promise<void>;
}

/** An open, migrated database. */
export interface Database {
  /** Sees only what is committed. */
  reader: Client;
  /** Resolves once the work is durable. Only the write queue calls it, one call at a time. */
  transact<Result>(work: (writer: Client) => Promise<Result>): Promise<Result>;
  /**
   * Commits a usual batch in one exchange with the database, and gives the writes that applied. Null, with nothing
   * changed, for a batch that needs `transact`.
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
