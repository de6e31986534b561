import type { Prisma } from '../../generated/sqlite/client';

// What queries and transactions are written against, whichever the database.

export type Client = Prisma.TransactionClient;

export interface GameVersion {
  id: string;
  version: number;
}

/** What a transaction must do so that several servers can share the database. */
export interface ClusterLocks {
  /** Makes a query of games lock those that it finds, as they must be before they are updated. */
  lockingGames(query: Prisma.Sql): Prisma.Sql;
  /** After the games, and before writing anything else. A shared lock keeps out only those who take it `alone`. */
  lockOtherTables(writer: Client, how: 'alone' | 'shared'): Promise<void>;
  /** After a shared lock. Gives the subjects that it has locked: all of them if it waits, or else the free ones. */
  lockSubjects(writer: Client, subjects: string[], waits: boolean): Promise<Set<string>>;
  announce(writer: Client, games: GameVersion[]): Promise<void>;
}
