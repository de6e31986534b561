import type { Log } from '../../app/log';
import type { Database } from './database';
import { readMigrations } from './migrations';
import { isSqliteUrl, sqlitePath } from './sqlite-url';

/** Opens the database at a URL, creating and migrating it as needed. Only its own driver is loaded. */
export async function openDatabase(url: string, log?: Log, migrationsOf = readMigrations): Promise<Database> {
  if (!isSqliteUrl(url)) return (await import('./postgres.js')).openPostgres(url, migrationsOf('postgresql'));
  const path = sqlitePath(url, (warning) => log?.warn(warning));
  return (await import('./sqlite.js')).openSqlite(path, migrationsOf('sqlite'), log);
}
