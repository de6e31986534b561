import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from './log';

const HOUR_MS = 60 * 60 * 1000;

type Sweep = (before: Date, stop: AbortSignal) => Promise<number>;

/** Deletes idle games now and every hour. Resolves once it has been stopped. */
export async function expireGames(
  sweep: Sweep,
  days: number,
  now: () => Date,
  log: Log,
  stop: AbortSignal,
): Promise<void> {
  while (days > 0 && !stop.aborted) {
    try {
      const count = await sweep(new Date(now().getTime() - days * 24 * HOUR_MS), stop);
      if (count > 0) log.info({ count }, 'Deleted idle games');
    } catch (error) {
      log.warn({ error }, 'Could not delete idle games');
    }
    await sleep(HOUR_MS, undefined, { signal: stop }).catch(() => undefined);
  }
}
