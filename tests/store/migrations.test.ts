import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { readMigrations } from '../../src/store/engine/migrations';
import { openDatabase } from '../../src/store/engine/open';
import { createDatabase, PROVIDER, query } from '../support/database';

const CATALOGUE_QUERIES = {
  sqlite: [
    'SELECT m.name AS t, c.name, c.type, c."notnull", c.dflt_value, c.pk FROM sqlite_master m, pragma_table_info(m.name) c',
    'SELECT m.name AS t, i.name, i."unique", c.seqno, c.name AS col FROM sqlite_master m, pragma_index_list(m.name) i, pragma_index_info(i.name) c',
    'SELECT m.name AS t, k."table", k."from", k."to", k.on_update, k.on_delete FROM sqlite_master m, pragma_foreign_key_list(m.name) k',
  ],
  postgresql: [
    "SELECT table_name AS t, column_name, data_type, datetime_precision, is_nullable, column_default FROM information_schema.columns WHERE table_schema = 'public'",
    "SELECT tablename AS t, indexdef FROM pg_indexes WHERE schemaname = 'public'",
    "SELECT conrelid::regclass::text AS t, pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace",
  ],
}[PROVIDER];

async function catalogueOf(url) {
  const rows = (await Promise.all(CATALOGUE_QUERIES.map((sql) => query(url, sql)))).flat();
  return rows
    .filter(({ t }) => t !== '_prisma_migrations')
    .map((row) => JSON.stringify(row))
    .sort();
}

const migrate = async (url) => (await openDatabase(url)).close();

let database;
beforeEach(async () => {
  database = await createDatabase();
});
afterEach(() => database.drop());

test('the migrations make just what the schema describes', async () => {
  const described = await createDatabase();
  const sql = execFileSync(process.execPath, ['--import', 'tsx', 'scripts/schema-sql.ts', PROVIDER], {
    encoding: 'utf8',
  });
  await query(described.url, sql);
  await migrate(database.url);
  const expected = await catalogueOf(described.url);
  await described.drop();
  expect(expected.length).toBeGreaterThan(40);
  expect(await catalogueOf(database.url)).toEqual(expected);
});

test('servers that start at once apply each migration once', async () => {
  await Promise.all([1, 2, 3, 4].map(() => migrate(database.url)));
  expect(await query(database.url, 'SELECT id FROM _prisma_migrations')).toHaveLength(readMigrations(PROVIDER).length);
});

test.each([
  ["migration_name = '9999_future'", 'newer release'],
  ["checksum = 'edited'", 'differs'],
])('a database with %s is refused, untouched', async (change, reason) => {
  await migrate(database.url);
  const { name } = readMigrations(PROVIDER).at(-1);
  await query(database.url, `UPDATE _prisma_migrations SET ${change} WHERE migration_name = '${name}'`);
  const contents = () =>
    PROVIDER === 'sqlite'
      ? readFileSync(database.url.slice('file:'.length), 'hex')
      : query(database.url, 'SELECT * FROM _prisma_migrations ORDER BY id');
  const before = await contents();
  await expect(openDatabase(database.url)).rejects.toThrow(reason);
  expect(await contents()).toEqual(before);
});
