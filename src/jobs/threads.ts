import { join } from 'node:path';
import { PACKAGE_ROOT } from '../common/package';

/** For the pool's threads, and for SQLite's writing thread. */
export const THREAD_OPTIONS = {
  // Some of a host app's flags, such as --input-type, would stop a thread from starting.
  execArgv: [],
  // V8 would give each thread as much room for new objects as the main one has, which is 48 MB.
  resourceLimits: { maxYoungGenerationSizeMb: 3 },
};

/** A thread cannot load TypeScript, so its files are always the compiled ones. */
export function compiled(path: string): string {
  return join(PACKAGE_ROOT, 'dist', path);
}
