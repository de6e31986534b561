import { setTimeout as sleep } from 'node:timers/promises';

const TIMEOUT_MS = 40_000;

/** Gives the milliseconds that it took for the condition to hold. Throws after a timeout. */
export async function waitUntil(what: string, holds: () => boolean | Promise<boolean>): Promise<number> {
  const start = performance.now();
  while (!(await holds())) {
    if (performance.now() - start > TIMEOUT_MS) throw new Error(`Waited ${TIMEOUT_MS / 1000} s for ${what}`);
    await sleep(10);
  }
  return performance.now() - start;
}

/** Throws after the same timeout. */
export async function waitForEvent(what: string, event: Promise<void>): Promise<void> {
  let hasHappened = false;
  const timeout = waitUntil(what, () => hasHappened);
  await Promise.race([event.then(() => (hasHappened = true)), timeout]);
}

/** Works through the items, a few at a time. */
export async function forEachConcurrently<Item>(
  concurrency: number,
  items: Item[],
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const queue = items.values();
  const worker = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: concurrency }, worker));
}
