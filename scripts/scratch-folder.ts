import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** An empty folder outside the checkout, which is deleted when this process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-scratch-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
