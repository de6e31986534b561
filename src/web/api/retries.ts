// When the page tries again, and what it says meanwhile. Loads, changes and streams all wait in this one client.
import { focusManager, MutationObserver, QueryClient } from '@tanstack/preact-query';
import { t } from '../text';
import { ApiError, hasStatus, Unreachable } from './errors';

const BUSY_STATUSES = [502, 503, 504];
/** A fault of the server's may be there to stay, and someone is waiting for the change. */
const MAX_RETRIES_OF_FAULT = 3;
const MAX_WAIT_FOR_LIMIT_MS = 5000;

/** Whether time may mend it. */
export function mayPass(error: unknown): boolean {
  return error instanceof Unreachable || (error instanceof ApiError && (error.status >= 500 || error.status === 429));
}

function mayRetryChange(failures: number, error: Error): boolean {
  if (!(error instanceof ApiError) || BUSY_STATUSES.includes(error.status)) return mayPass(error);
  if (error.status === 429) return error.retryAfterMs <= MAX_WAIT_FOR_LIMIT_MS;
  return error.status >= 500 && failures < MAX_RETRIES_OF_FAULT;
}

/** Random in part, so that a whole class does not come back at the same moment. */
export function pauseMs(failures: number, error: Error): number {
  const backOff = Math.min(250 * 2 ** failures, 2000) * (1 + Math.random() / 2);
  return Math.max(backOff, error instanceof ApiError ? error.retryAfterMs : 0);
}

// A browser that is offline may still reach a server on its own machine. Nothing is kept once it is off the screen.
const ALWAYS = { networkMode: 'always', gcTime: 0, retryDelay: pauseMs } as const;

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { ...ALWAYS, retry: (_failures, error) => mayPass(error) },
    mutations: { ...ALWAYS, retry: mayRetryChange },
  },
});

// The client would hold its retries back in a hidden tab, where a move's clock still runs.
focusManager.setFocused(true);
// Of two windows side by side, both are visible, so the focus counts too.
focusManager.setEventListener((onFocus) => {
  for (const type of ['visibilitychange', 'focus']) addEventListener(type, () => document.hidden || onFocus());
  return undefined;
});
queryClient.mount();

interface RetryOptions {
  /** By which `giveUp` finds it. */
  mutationKey?: [string];
  retry?: (failures: number, error: Error) => boolean;
  retryDelay?: typeof pauseMs;
}

/** Does `work` until it succeeds, or fails in a way that is not worth another try. */
export function retried<Result>(work: (failures: number) => Promise<Result>, options: RetryOptions = {}) {
  let failures = 0;
  const observer = new MutationObserver(queryClient, { ...options, mutationFn: () => work(failures++) });
  return observer.mutate().finally(() => observer.reset());
}

/** Nothing waits for this work any more, so the page stops telling of its trouble. */
export function giveUp(mutationKey: [string]): void {
  const cache = queryClient.getMutationCache();
  for (const mutation of cache.findAll({ mutationKey })) cache.remove(mutation);
}

/** What the page is waiting for, if anything is being tried again. */
export function trouble(): string | null {
  const states = [
    ...queryClient
      .getMutationCache()
      .findAll({ status: 'pending' })
      .map(({ state }) => state.failureReason),
    ...queryClient
      .getQueryCache()
      .findAll({ type: 'active' })
      .map(({ state }) => (state.fetchStatus === 'idle' ? null : state.fetchFailureReason)),
  ];
  const error = states.find((each) => each !== null);
  if (!error) return null;
  if (!(error instanceof ApiError)) return t('page.trouble.lost');
  if (hasStatus(error, 429)) return t('page.trouble.limit');
  return hasStatus(error, ...BUSY_STATUSES) ? t('page.trouble.busy') : t('page.trouble.fault');
}

export function onTrouble(listener: () => void): () => void {
  const stops = [queryClient.getMutationCache(), queryClient.getQueryCache()].map((cache) => cache.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}
