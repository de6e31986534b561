import { Socket } from 'node:net';
import { PrismaPg } from '@prisma/adapter-pg';
import { Client as Connection, type ClientConfig } from 'pg';
import { PrismaClient } from '../../generated/postgresql/client';
import type { Client, Database } from './database';
import { createLedger, SELECT_APPLIED, upgradeScript, type AppliedMigration } from './migrations';
import { announce, listen } from './postgres-feed';
import { join, sql } from './sql';

const READERS = 8;
const CONNECT_PATIENCE_MS = 3000;
const ANSWER_PATIENCE_MS = 10_000;
/** Advisory locks are named by numbers. These two begin with "Parl" in ASCII. */
const MIGRATION_LOCK = 0x5061726c01;
const WRITE_LOCK = 0x5061726c02;

export async function openPostgres(url: string): Promise<Database> {
  const config = { connectionString: url, connectionTimeoutMillis: CONNECT_PATIENCE_MS, application_name: 'parlour' };
  const schema = await migrate(config);
  const watchful = { ...config, stream: impatientSocket, idle_in_transaction_session_timeout: ANSWER_PATIENCE_MS };
  const connect = (max: number) => {
    const adapter = new PrismaPg({ ...watchful, max, idleTimeoutMillis: ANSWER_PATIENCE_MS / 2 }, { schema });
    return new PrismaClient({ adapter, errorFormat: 'minimal' });
  };
  const [reader, writer] = [connect(READERS), connect(1)];

  return {
    // Both clients come from one schema, and differ only in their provider.
    reader: reader as unknown as Client,
    transact: (work) =>
      writer.$transaction((client) => work(client as unknown as Client), {
        maxWait: 2 * CONNECT_PATIENCE_MS,
        timeout: 3 * ANSWER_PATIENCE_MS,
      }),
    cluster: {
      // Batches that overlap would deadlock unless they took their rows in one order.
      async lockGames(client, ids) {
        await client.$executeRaw(sql`SELECT 1 FROM "Game" WHERE id IN (${join(ids)}) ORDER BY id FOR NO KEY UPDATE`);
      },
      async lockOtherTables(client) {
        await client.$executeRawUnsafe(`SELECT pg_advisory_xact_lock(${WRITE_LOCK})`);
      },
      announce,
    },
    listen: (listener) => listen(watchful, listener),
    async close() {
      await Promise.all([reader.$disconnect(), writer.$disconnect()]);
    },
  };
}

/**
 * A network that has gone silent raises no error. Closing the socket fails the query and ends its transaction; pg's own
 * query timeout would hand the connection to the next batch with that transaction still open.
 */
function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(ANSWER_PATIENCE_MS, () => socket.destroy(new Error('The database did not answer in time')));
}

/** Returns the name of the schema that holds the tables. Prisma's adapter cannot run a script: it splits at every `;`. */
async function migrate(config: ClientConfig): Promise<string> {
  const connection = new Connection(config).on('error', () => undefined);
  await connection.connect();
  try {
    const { rows } = await connection.query<{ schema: string | null }>('SELECT current_schema() AS schema');
    const schema = rows[0]?.schema;
    const asked = /[?&]schema=([^&]+)/.exec(config.connectionString ?? '')?.[1];
    if (!schema || (asked ?? schema) !== schema)
      throw new Error("choose an existing schema through the role's search_path");

    await connection.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await connection.query(createLedger('TIMESTAMPTZ'));
    await connection.query(
      upgradeScript('postgresql', (await connection.query<AppliedMigration>(SELECT_APPLIED)).rows),
    );
    await connection.query('COMMIT');
    return schema;
  } finally {
    await connection.end();
  }
}
