import { PrismaPg } from '@prisma/adapter-pg';
import { Client as Connection, escapeIdentifier, type ClientBase, type ClientConfig } from 'pg';
import { Prisma, PrismaClient } from '../../generated/postgresql/client';
import type { Client } from './client';
import type { Database } from './database';
import { createLedger, SELECT_APPLIED, upgradeScript, type AppliedMigration, type Migration } from './migrations';
import { announcement, channelOf, listen } from './postgres-feed';
import { locks, MIGRATION_LOCK } from './postgres-locks';
import { requireOwnSession } from './postgres-pooler';
import { commitScript } from './postgres-script';
import { ANSWER_TIMEOUT_MS, closeWhenSilent, sessionSetup, timeoutsOf } from './postgres-session';
import { explainTlsFailure } from './postgres-tls';
import { connectionConfig, urlParameter } from './postgres-url';

const READERS = 5;
/** One for each lane of the write queue. */
const WRITERS = 3;
/** Hosts such as Supabase and Neon let these roles read new tables, and serve them to anyone over HTTP. */
const WEB_ROLES = ['anon', 'anonymous', 'authenticated'];

export async function openPostgres(url: string, migrations: Migration[]): Promise<Database> {
  const config = connectionConfig(url);
  const schema = await migrate(config, urlParameter(url, 'schema'), migrations).catch(explainTlsFailure);
  const channel = channelOf(schema);
  const setup = sessionSetup(schema, timeoutsOf(url));
  const pool = {
    ...config,
    idleTimeoutMillis: ANSWER_TIMEOUT_MS / 2,
    onConnect(client: ClientBase) {
      closeWhenSilent(client);
      return client.query(setup);
    },
  };
  const adapterOf = (max: number) => new PrismaPg({ ...pool, max }, { schema });
  const clientOf = (max: number) => new PrismaClient({ adapter: adapterOf(max), errorFormat: 'minimal' });
  const [reader, writer, direct] = [clientOf(READERS), clientOf(WRITERS), await adapterOf(1).connect()];

  return {
    // Both clients come from one schema, and differ only in their provider.
    reader: reader as unknown as Client,
    readAtOnce: (query) => reader.$queryRaw(query),
    transact: (work) =>
      writer.$transaction((client) => work(client as unknown as Client), {
        maxWait: 2 * config.connectionTimeoutMillis,
        timeout: 3 * ANSWER_TIMEOUT_MS,
      }),
    commitAtOnce: (script) => commitScript(direct, channel, script),
    cluster: {
      ...locks,
      async announce(client, games) {
        await client.$executeRaw(announcement(channel, games));
      },
    },
    listen: (listener) => listen(config, channel, listener),
    async close() {
      await Promise.all([reader.$disconnect(), writer.$disconnect(), direct.dispose()]);
    },
  };
}

/** Returns the name of the schema that holds the tables. Prisma's adapter cannot run a script: it splits at every `;`. */
async function migrate(config: ClientConfig, wanted: string | undefined, migrations: Migration[]): Promise<string> {
  // Prisma would put such a name into its SQL unescaped.
  if (wanted?.includes('"')) throw new Error('the name of a schema cannot hold a double quote');
  const connection = new Connection(config).on('error', () => undefined);
  await connection.connect();
  try {
    await requireOwnSession(connection, config);
    await connection.query(sessionSetup(wanted));
    await connection.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    // Even with IF NOT EXISTS this needs a right that the role may lack, so it is not run for a schema that is there.
    if (wanted && !(await currentSchema(connection))) {
      await connection.query(`CREATE SCHEMA IF NOT EXISTS ${escapeIdentifier(wanted)}`);
    }
    const schema = await currentSchema(connection);
    if (!schema) throw new Error('the role has no schema that it may use; name one with ?schema=, or grant it USAGE');

    await connection.query(createLedger('TIMESTAMPTZ'));
    const upgrade = upgradeScript(migrations, (await connection.query<AppliedMigration>(SELECT_APPLIED)).rows);
    if (upgrade) {
      await connection.query(upgrade);
      await shutOutWebRoles(connection);
    }
    await connection.query('COMMIT');
    return schema;
  } finally {
    await connection.end();
  }
}

async function shutOutWebRoles(connection: Connection): Promise<void> {
  const { rows } = await connection.query<{ roles: string | null; tables: string }>(
    `SELECT (SELECT string_agg(rolname, ', ') FROM pg_roles WHERE rolname = ANY($1) AND rolname <> current_user) AS roles,
            string_agg(quote_ident(tablename), ', ') AS tables
     FROM pg_tables WHERE schemaname = current_schema() AND tablename = ANY($2)`,
    [WEB_ROLES, ['_prisma_migrations', ...Object.values(Prisma.ModelName)]],
  );
  for (const { roles, tables } of rows) if (roles) await connection.query(`REVOKE ALL ON ${tables} FROM ${roles}`);
}

async function currentSchema(connection: Connection): Promise<string | null | undefined> {
  const { rows } = await connection.query<{ schema: string | null }>('SELECT current_schema() AS schema');
  return rows[0]?.schema;
}
