import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** An empty database of the test's own. */
export async function createDatabase() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  return { url: `file:${join(folder, 'test.db')}`, drop: async () => rmSync(folder, { recursive: true }) };
}
