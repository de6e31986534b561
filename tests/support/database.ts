import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Database } from '../../scripts/databases';

/** Set by `npm run test:postgres`. */
const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

export const PROVIDER = POSTGRES_URL ? 'postgresql' : 'sqlite';

/** An empty database of the test's own. */
export async function createDatabase() {
  if (!POSTGRES_URL) {
    const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
    return { url: `file:${join(folder, 'test.db')}`, drop: async () => rmSync(folder, { recursive: true }) };
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await query(POSTGRES_URL, `CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(POSTGRES_URL), { pathname: name }).href;
  return { url, drop: () => query(POSTGRES_URL, `DROP DATABASE ${name} WITH (FORCE)`) };
}

/** An empty folder for each test, at `path`. */
export function useFolder() {
  const folder = { path: '' };
  beforeEach(() => {
    folder.path = mkdtempSync(join(tmpdir(), 'parlour-'));
  });
  afterEach(() => rmSync(folder.path, { recursive: true }));
  return folder;
}

/** Runs SQL directly on a server's database. A SELECT gives its rows. */
export const query = (url, sql) => new Database(url).rows(sql);
