import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folders = new Set<string>();
process.on('exit', () => folders.forEach(remove));

function remove(folder: string): void {
  // A server that has just been killed may still be writing there.
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  folders.delete(folder);
}

/** An empty folder outside the checkout, which is deleted when this process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-scratch-'));
  folders.add(folder);
  return folder;
}

/** The same, but deleted as soon as the work is done. */
export async function withFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = scratchFolder();
  try {
    return await work(folder);
  } finally {
    remove(folder);
  }
}
