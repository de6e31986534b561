import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from './log';

const HOUR_MS = 60 * 60 * 1000;

/** Returns how much there was to do. */
export type Chore = () => Promise<number>;

/** For a chore whose step says when there was nothing left. */
export async function stepsUntilDone(step: () => Promise<boolean>, stop: AbortSignal): Promise<number> {
  let steps = 0;
  while (!stop.aborted && !(await step())) steps++;
  return steps;
}

/** Does the chores, each named by what it does, now and every hour. Resolves once it has been stopped. */
export async function runHousekeeping(chores: Record<string, Chore>, log: Log, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    for (const [what, chore] of Object.entries(chores)) {
      try {
        const count = await chore();
        if (count > 0) log.info({ count }, `Done: ${what}`);
      } catch (error) {
        log.warn({ error }, `Could not ${what}`);
      }
    }
    await sleep(HOUR_MS, undefined, { signal: stop }).catch(() => undefined);
  }
}
