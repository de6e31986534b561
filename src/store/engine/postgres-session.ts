import { escapeIdentifier, escapeLiteral } from 'pg';

/** A parameter of a connection URL. `URL` refuses some that pg takes, such as those with no host. */
export function urlParameter(url: string, name: string): string | undefined {
  return new URLSearchParams(/\?([^#]*)/.exec(url)?.[1]).get(name) || undefined;
}

/**
 * The SQL that sets up a new connection, whatever the server's defaults are. These could be start-up parameters, but
 * PgBouncer refuses most of those.
 */
export function sessionSetup(schema: string | undefined, idleInTransactionMs?: string): string {
  const settings = {
    // Prisma's adapter reads only ISO dates, and takes every time as UTC.
    DateStyle: 'ISO',
    TimeZone: 'UTC',
    // Whoever has waited for a lock must see what its last holder wrote.
    default_transaction_isolation: 'read committed',
    // Prisma names the schema in its own SQL, but raw SQL and migrations do not.
    search_path: schema && escapeIdentifier(schema),
    idle_in_transaction_session_timeout: idleInTransactionMs,
  };
  return Object.entries(settings)
    .flatMap(([name, value]) => (value ? `SELECT set_config('${name}', ${escapeLiteral(value)}, false)` : []))
    .join('; ');
}
