import type { Socket } from 'node:net';
import { escapeIdentifier, escapeLiteral, type ClientBase } from 'pg';
import { urlParameter } from './postgres-url';

export const ANSWER_TIMEOUT_MS = 10_000;

/** They free the locks of a server that has been cut off. A parameter of the URL overrides each. */
export function timeoutsOf(url: string): Record<string, string> {
  const defaults = {
    idle_in_transaction_session_timeout: ANSWER_TIMEOUT_MS,
    // Sooner, or its transactions that wait for a lock would each get it in turn, and hold it as long again.
    lock_timeout: 0.8 * ANSWER_TIMEOUT_MS,
  };
  return Object.fromEntries(Object.entries(defaults).map(([name, ms]) => [name, urlParameter(url, name) ?? `${ms}`]));
}

/**
 * The SQL that sets up a new connection, whatever the server's defaults are. These could be start-up parameters, but
 * PgBouncer refuses most of those.
 */
export function sessionSetup(schema: string | undefined, timeouts?: Record<string, string>): string {
  const settings = {
    // Prisma's adapter reads only ISO dates, and takes every time as UTC.
    DateStyle: 'ISO',
    TimeZone: 'UTC',
    // Whoever has waited for a lock must see what its last holder wrote.
    default_transaction_isolation: 'read committed',
    // Prisma names the schema in its own SQL, but raw SQL and migrations do not.
    search_path: schema && escapeIdentifier(schema),
    ...timeouts,
  };
  return Object.entries(settings)
    .flatMap(([name, value]) => (value ? `SELECT set_config('${name}', ${escapeLiteral(value)}, false)` : []))
    .join('; ');
}

/**
 * A network that has gone silent raises no error. Closing the socket fails the query and ends its transaction; pg's own
 * query timeout would hand the connection to the next batch with that transaction still open. Call it once the
 * connection is open, as `connect_timeout` may allow longer for that.
 */
export function closeWhenSilent(client: ClientBase): void {
  const socket = (client as unknown as { connection: { stream: Socket } }).connection.stream;
  socket.setTimeout(ANSWER_TIMEOUT_MS, () => {
    socket.destroy(Object.assign(new Error('The database did not answer in time'), { code: 'ETIMEDOUT' }));
  });
}
