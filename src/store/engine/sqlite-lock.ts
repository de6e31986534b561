import { setTimeout as sleep } from 'node:timers/promises';
import { driverCode } from './failures';

export const LOCK_TIMEOUT_MS = 5000;

/** Tries again for as long as another connection holds the database, up to the timeout. */
export async function whenUnlocked<Result>(attempt: () => Result | Promise<Result>): Promise<Result> {
  const deadline = performance.now() + LOCK_TIMEOUT_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!driverCode(error)?.startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
      await sleep(1);
    }
  }
}
