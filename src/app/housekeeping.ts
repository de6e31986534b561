import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from './log';

const HOUR_MS = 60 * 60 * 1000;

/** Deletes something that is no longer wanted, and returns how many it deleted. */
export type Chore = () => Promise<number>;

/** Does the chores, each named by what it deletes, now and every hour. Resolves once it has been stopped. */
export async function runHousekeeping(chores: Record<string, Chore>, log: Log, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    for (const [what, chore] of Object.entries(chores)) {
      try {
        const count = await chore();
        if (count > 0) log.info({ count }, `Deleted ${what}`);
      } catch (error) {
        log.warn({ error }, `Could not delete ${what}`);
      }
    }
    await sleep(HOUR_MS, undefined, { signal: stop }).catch(() => undefined);
  }
}
