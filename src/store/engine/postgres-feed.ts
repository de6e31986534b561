import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client as Connection, type ClientConfig } from 'pg';
import type { GameVersion } from './client';
import type { Listener } from './database';
import { closeWhenSilent } from './postgres-session';
import { sql, type Sql } from './sql';

const PING_MS = 3000;
const RECONNECT_MS = 250;

/** Channels belong to the whole database, so each schema has its own. The hash keeps the name within 63 bytes. */
export function channelOf(schema: string): string {
  if (schema === 'public') return 'parlour_games';
  return `parlour_games_${createHash('sha256').update(schema).digest('hex').slice(0, 16)}`;
}

/** Sent when the transaction commits. A full batch takes about half of the 8,000 bytes that a notification holds. */
export function announcement(channel: string, games: GameVersion[]): Sql {
  const payload = games.map(({ id, version }) => `${id}:${version}`).join(' ');
  return sql`SELECT pg_notify(${channel}, ${payload})::text`;
}

function readPayload(payload = ''): GameVersion[] {
  return payload.split(' ').map((item) => {
    const [id = '', version] = item.split(':');
    return { id, version: Number(version) };
  });
}

export function listen(config: ClientConfig, channel: string, listener: Listener): () => void {
  const stopping = new AbortController();
  void (async () => {
    while (!stopping.signal.aborted) {
      await listenUntilBroken(config, channel, listener, stopping.signal).catch(() => undefined);
      await sleep(RECONNECT_MS, undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  })();
  return () => stopping.abort();
}

async function listenUntilBroken(
  config: ClientConfig,
  channel: string,
  listener: Listener,
  stop: AbortSignal,
): Promise<never> {
  const ended = new AbortController();
  const end = () => ended.abort();
  const connection = new Connection(config).on('error', end);
  connection.on('notification', ({ payload }) => listener.changed(readPayload(payload)));
  stop.addEventListener('abort', end);
  try {
    await connection.connect();
    closeWhenSilent(connection);
    await connection.query(`LISTEN ${channel}`);
    // Notifications are not kept for a server that was not listening.
    listener.missed();
    for (;;) {
      await sleep(PING_MS, undefined, { signal: ended.signal });
      await connection.query('SELECT 1');
    }
  } finally {
    stop.removeEventListener('abort', end);
    await connection.end();
  }
}
