// Points Prisma's own commands, such as `npx prisma studio`, at the database that the server would open.
import { defineConfig } from 'prisma/config';
import { readSettings } from './src/app/settings';
import { migrationsFolder } from './src/store/engine/migrations';
import { isSqliteUrl, sqlitePath } from './src/store/engine/sqlite-url';

const { databaseUrl } = readSettings({ DATABASE_URL: process.env.DATABASE_URL });
const isSqlite = isSqliteUrl(databaseUrl);

/** Studio refuses a URL without `//`, and takes all that follows `file:` as the path. On Windows `//./C:\…` is one. */
function sqliteUrl(path: string): string {
  return `file://${process.platform === 'win32' ? './' : ''}${path}`;
}

export default defineConfig({
  // A schema names one provider, so PostgreSQL gets the copy that the build writes.
  schema: isSqlite ? 'prisma/schema.prisma' : 'src/generated/postgresql.prisma',
  migrations: { path: migrationsFolder(isSqlite ? 'sqlite' : 'postgresql') },
  datasource: { url: isSqlite ? sqliteUrl(sqlitePath(databaseUrl, console.warn)) : databaseUrl },
});
