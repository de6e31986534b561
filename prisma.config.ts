// Points Prisma's own commands, such as `npx prisma studio`, at the database that the server would open.
import { resolve } from 'node:path';
import { defineConfig } from 'prisma/config';
import { readSettings } from './src/settings';
import { migrationsFolder } from './src/store/engine/migrations';

const { databaseUrl } = readSettings({ DATABASE_URL: process.env.DATABASE_URL });
const isSqlite = databaseUrl.startsWith('file:');

/** Studio refuses a URL without `//`, and takes all that follows `file:` as the path. On Windows `//./C:\…` is one. */
function sqliteUrl(path: string): string {
  return `file://${process.platform === 'win32' ? './' : ''}${path}`;
}

export default defineConfig({
  // A schema names one provider, so PostgreSQL gets the copy that the build writes.
  schema: isSqlite ? 'prisma/schema.prisma' : 'src/generated/postgresql.prisma',
  migrations: { path: migrationsFolder(isSqlite ? 'sqlite' : 'postgresql') },
  datasource: { url: isSqlite ? sqliteUrl(resolve(databaseUrl.slice('file:'.length))) : databaseUrl },
});
