import type { Prisma } from '../generated/sqlite/client';

export type Client = Prisma.TransactionClient;

/** An open, migrated database. */
export interface Database {
  /** Sees only what is committed. */
  reader: Client;
  /** Resolves once the work is durable. Only the write queue calls it, one call at a time. */
  transact<Result>(work: (writer: Client) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}
