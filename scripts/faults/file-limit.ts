import { execFileSync, spawnSync } from 'node:child_process';
import type { ServerProcess } from '../server-process';

// A limit on the size of the server's files stands in for a full disk, which would take privileges to arrange.

/** Less than one page of SQLite's log, so that every commit fails. */
const FULL_DISK_LIMIT_BYTES = '4096';

export function canLimitFiles(): boolean {
  return !spawnSync('prlimit', ['--version']).error;
}

/** Returns what lifts the limit. */
export function limitFiles({ pid }: ServerProcess): () => void {
  const limit = (bytes: string) => void execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
  limit(FULL_DISK_LIMIT_BYTES);
  return () => limit('unlimited');
}
