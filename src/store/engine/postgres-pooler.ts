import { setTimeout as sleep } from 'node:timers/promises';
import { Client as Connection, type ClientConfig } from 'pg';

/** One is enough for an idle pool. In a busy one, other clients may happen to keep the two connections apart. */
const ROUNDS = 4;
/** A full pool in session mode keeps a second connection waiting for as long as the first is open. */
const PATIENCE_MS = 500;

/**
 * Throws if a pooler lends the server's process to others between transactions. It leaves nothing behind, since the
 * next client would get it.
 */
export async function requireOwnSession(connection: Connection, config: ClientConfig): Promise<void> {
  const own = await serverProcess(connection);
  // PostgreSQL names its process as a connection opens, but a pooler makes a number up.
  if ('processID' in connection && connection.processID === own) return;
  if (!(await isShared(own, connection, config))) return;
  throw new Error(
    'it is behind a pooler in transaction or statement mode, where streams would hear of no moves and games could go ' +
      "to the wrong schema. Use the database's direct address, or a pooler in session mode (pool_mode = session)",
  );
}

/** A pool either lends out its last process again, which the other connection then gets, or takes them in turn. */
async function isShared(own: unknown, connection: Connection, config: ClientConfig): Promise<boolean> {
  const other = new Connection(config).on('error', () => undefined);
  await other.connect();
  try {
    for (let round = 0; round < ROUNDS; round++) {
      const answer = serverProcess(other);
      await Promise.race([answer, sleep(PATIENCE_MS, undefined, { ref: false })]);
      if ((await serverProcess(connection)) !== own || (await serverProcess(connection)) !== own) return true;
      // A pool that shares would have served it before those two, which came later.
      const others = await Promise.race([answer, Promise.resolve('waiting')]);
      if (others === own) return true;
      if (others === 'waiting') break;
    }
    return false;
  } finally {
    await other.end();
  }
}

/** The setting stays as it was. Some proxies, such as Amazon's, stop sharing a process once its client sets anything. */
async function serverProcess(connection: Connection): Promise<number | undefined> {
  const { rows } = await connection.query<{ id: number }>(
    "SELECT pg_backend_pid() AS id, set_config('application_name', current_setting('application_name'), false)",
  );
  return rows[0]?.id;
}
