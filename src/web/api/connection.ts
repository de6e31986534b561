// Keeps trying while the server is out of reach, and tells the page why it is waiting.

const TIMEOUT_MS = 30_000;
/** Longer than two of a stream's quick heartbeats. */
const HASTY_TIMEOUT_MS = 2500;
const MAX_IDLE_CONNECTIONS = 5;
const BUSY_STATUSES = [429, 502, 503, 504];

export const CONNECTION_LOST = 'The connection was lost. Trying again…';
const SERVER_BUSY = 'The server is busy. Trying again…';

const troubles = new Map<object, string>();
const listeners = new Set<(trouble: string | null) => void>();

/** Says what keeps a request or stream waiting; null once nothing does. */
export function reportTrouble(source: object, trouble: string | null): void {
  if (trouble === null) troubles.delete(source);
  else troubles.set(source, trouble);
  for (const listener of listeners) listener([...troubles.values()][0] ?? null);
}

export function onTrouble(listener: (trouble: string | null) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Random in part, so that a whole class does not come back at the same moment. */
export function backOffMs(failures: number): number {
  return Math.min(500 * 2 ** failures, 5000) * (1 + Math.random() / 2);
}

/** Every try is a copy of the same request, so a move keeps its Idempotency-Key and is played once. */
export function fetchWithRetries(request: Request): Promise<Response> {
  return keepTrying(request, () => TIMEOUT_MS, backOffMs);
}

/** For when a clock is running: a connection that has died silently is soon left for another. */
export function fetchInHaste(request: Request): Promise<Response> {
  return keepTrying(request, hastyTimeoutMs, () => backOffMs(-1));
}

/** It grows, in case the network is only slow. */
export function hastyTimeoutMs(failures: number): number {
  return Math.min(HASTY_TIMEOUT_MS * (1 + Math.floor(failures / 3)), TIMEOUT_MS);
}

/**
 * When one connection has died silently, so have those that the browser keeps idle, and it would try them one by one.
 * This gives each a request to fail on, so that the next one that matters gets a new connection.
 */
export function dropIdleConnections(path: string): void {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), HASTY_TIMEOUT_MS);
  for (let count = 0; count < MAX_IDLE_CONNECTIONS; count++) {
    fetch(path, { method: 'HEAD', cache: 'no-store', signal: giveUp.signal }).catch(() => null);
  }
}

type AfterFailures = (failures: number) => number;

async function keepTrying(request: Request, timeoutMs: AfterFailures, pauseMs: AfterFailures): Promise<Response> {
  for (let failures = 0; ; failures++) {
    const response = await tryOnce(request, timeoutMs(failures));
    if (response && !BUSY_STATUSES.includes(response.status)) {
      reportTrouble(request, null);
      return response;
    }
    reportTrouble(request, response ? SERVER_BUSY : CONNECTION_LOST);
    const askedMs = Number(response?.headers.get('Retry-After')) * 1000 || 0;
    await new Promise((resume) => setTimeout(resume, Math.max(askedMs, pauseMs(failures))));
  }
}

async function tryOnce(request: Request, timeoutMs: number): Promise<Response | null> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), timeoutMs);
  try {
    const response = await fetch(request.clone(), { signal: giveUp.signal });
    // A connection can also drop halfway through the body.
    await response.clone().arrayBuffer();
    return response;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
