import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import type { ClientConfig } from 'pg';
import { systemAuthorities } from './postgres-tls';

const DEFAULT_CONNECT_SECONDS = 3;
/** Stands for no limit, which Prisma's waits do not have. Twice this still fits a timer. */
const LONGEST_WAIT_MS = 2 ** 30 - 1;

/** A parameter of a connection URL. `URL` refuses some that pg takes, such as those with no host. */
export function urlParameter(url: string, name: string): string | undefined {
  return new URLSearchParams(/\?([^#]*)/.exec(url)?.[1]).get(name) || undefined;
}

/** pg reads the URL itself, except for these parameters of libpq's. */
export function connectionConfig(url: string): ClientConfig & { connectionTimeoutMillis: number } {
  return {
    ...(urlParameter(url, 'sslrootcert') === 'system' ? trustingSystem(url) : { connectionString: url }),
    connectionTimeoutMillis: connectTimeoutMs(urlParameter(url, 'connect_timeout')),
    application_name: 'parlour',
  };
}

function connectTimeoutMs(text: string | undefined): number {
  const seconds = Number(text ?? DEFAULT_CONNECT_SECONDS);
  if (!Number.isInteger(seconds))
    throw new Error('connect_timeout must be a whole number of seconds, or 0 for no limit');
  return seconds > 0 ? Math.min(seconds * 1000, LONGEST_WAIT_MS) : LONGEST_WAIT_MS;
}

function trustingSystem(url: string): ClientConfig {
  // A public authority certifies anybody's server, so only the check of the host's name makes it worth anything.
  if ((urlParameter(url, 'sslmode') ?? 'verify-full') !== 'verify-full') {
    throw new Error('sslrootcert=system goes only with sslmode=verify-full');
  }
  const [cert, key] = ['sslcert', 'sslkey'].map((name) => {
    const file = urlParameter(url, name);
    return file && readFileSync(file);
  });
  return {
    // With any of these in the URL, pg would drop the settings below.
    connectionString: url.replace(/(?<=\?.*)(?<=[?&])ssl\w*=[^&#]*/g, ''),
    // Made once: reading the authorities for each connection would hold up every request.
    ssl: { secureContext: createSecureContext({ ca: systemAuthorities(), cert, key }) },
    sslnegotiation: urlParameter(url, 'sslnegotiation') as ClientConfig['sslnegotiation'],
  };
}
