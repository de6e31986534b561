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
  /** After the games, and before writing anything else. */
  lockOtherTables(writer: Client): Promise<void>;
  announce(writer: Client, games: GameVersion[]): Promise<void>;
}
