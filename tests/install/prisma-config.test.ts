import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { freePort } from '../../scripts/free-port';
import { openDatabase } from '../../src/store/engine/open';
import { createDatabase, query } from '../support/database';

function configFor(databaseUrl) {
  const replaced = jest.replaceProperty(process, 'env', { ...process.env, DATABASE_URL: databaseUrl });
  const [load, file] = [createRequire(__filename), resolve('prisma.config.ts')];
  // It reads the setting as it loads.
  Reflect.deleteProperty(load.cache, file);
  try {
    return load(file).default;
  } finally {
    replaced.restore();
  }
}

test.each([
  ['sqlite', undefined],
  ['postgresql', 'postgresql://parlour@127.0.0.1/parlour'],
  ['postgresql', 'postgres://parlour@127.0.0.1/parlour'],
])("Prisma's commands get the schema and migrations of %s when DATABASE_URL is %s", (provider, url) => {
  const { schema, migrations } = configFor(url);
  expect(readFileSync(schema, 'utf8')).toContain(`provider = "${provider}"`);
  expect(readFileSync(join(migrations.path, 'migration_lock.toml'), 'utf8')).toContain(`provider = "${provider}"`);
});

test("without DATABASE_URL they get the server's default file", () => {
  expect(resolve(configFor(undefined).datasource.url.slice('file:'.length))).toBe(resolve('parlour.db'));
});

/** Resolves once Studio listens. It uses no schema engine, so any file stands in for the one that Prisma would fetch. */
function startStudio(databaseUrl, port) {
  const env = { DATABASE_URL: databaseUrl, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
  const args = ['node_modules/prisma/build/index.js', 'studio', '--browser=none', `--port=${port}`];
  const studio = spawn(process.execPath, args, { env, timeout: 50_000 });
  let output = '';
  return new Promise((resolve, reject) => {
    studio.stderr.on('data', (chunk) => (output += chunk));
    studio.stdout.on('data', (chunk) => (output += chunk).includes('is running') && resolve(studio));
    studio.on('close', () => reject(new Error(output)));
  });
}

test('Prisma Studio reads the database that the server made', async () => {
  const { url, drop } = await createDatabase();
  await (await openDatabase(url)).close();
  const port = await freePort();
  const studio = await startStudio(url, port);
  try {
    const sql = 'SELECT id FROM _prisma_migrations ORDER BY id';
    const body = JSON.stringify({ procedure: 'query', query: { sql, parameters: [] } });
    const answer = await fetch(`http://localhost:${port}/bff`, { method: 'POST', body });
    expect(await answer.json()).toEqual([null, await query(url, sql)]);
  } finally {
    studio.kill('SIGKILL');
    await once(studio, 'close');
    await drop();
  }
});
