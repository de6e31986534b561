import { resolve } from 'node:path';
import type { Database } from './database';

/** Opens the database at a URL, creating and migrating it as needed. Only its own driver is loaded. */
export async function openDatabase(url: string): Promise<Database> {
  if (url.startsWith('file:')) return (await import('./sqlite.js')).openSqlite(resolve(url.slice('file:'.length)));
  return (await import('./postgres.js')).openPostgres(url);
}
