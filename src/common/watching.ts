import { setTimeout as sleep } from 'node:timers/promises';
import { isUnavailable } from '../kit/refusal';

/** The core's side of a stream. */
export interface Watcher<Item> {
  send(item: Item): void;
  /** What is watched is gone, or the watcher's credential has been revoked. */
  end(): void;
  /** Whether its reader has yet to take what was sent. */
  isBehind(): boolean;
}

/** Starts watching, and returns how to stop. */
export type Watch<Item> = (watcher: Watcher<Item>) => () => void;

/**
 * Looks again and again until it is stopped, or `look` gives `gone`. That hears of every server's changes alike. Loops
 * with one interval wake together, so that their reads can share a query. An outage is waited out.
 */
export function keepLooking(intervalMs: number, look: () => Promise<'more' | 'gone' | undefined>, end: () => void) {
  const stopping = new AbortController();
  const { signal } = stopping;
  void (async () => {
    while (!signal.aborted) {
      const found = await look().catch((error: unknown) => (isUnavailable(error) ? undefined : 'gone'));
      if (found === 'gone') {
        end();
        break;
      }
      const pause = found === 'more' ? 0 : intervalMs - (Date.now() % intervalMs);
      await sleep(pause, undefined, { signal }).catch(() => undefined);
    }
  })();
  return () => stopping.abort();
}
