// An EventSource can neither send a token nor show the server's heartbeat, so the stream is read with fetch.
import { createParser } from 'eventsource-parser';
import { language } from '../language';
import { bearer, hastyTimeoutMs, randomKey } from './client';
import { ApiError, Unreachable } from './errors';
import { giveUp, mayPass, pauseMs, retried } from './retries';
import { newSlot } from './stream-slots';

/** Longer than two heartbeats, which come every 15 s unless the game is on a short clock. */
const MAX_SILENCE_MS = 35_000;
/** How often a tab without a stream looks. */
const POLL_MS = { visible: 1000, hidden: 5000 };
const MAX_IDLE_CONNECTIONS = 5;

export interface Source<Item> {
  /** The path of its stream, and one that gives an item. Without that, a tab that has no stream opens one for a moment. */
  links: { events: string; self?: string };
  token: () => string | undefined;
  /** Whether a few seconds without a connection would matter. */
  isUrgent?: () => boolean;
  onItem: (item: Item) => void;
  /** It is gone, or the token is refused. Following has stopped. */
  onRefused?: () => void;
}

/** Calls back with how something stands, now and after each change. Returns a function that stops following. */
export function follow<Item>({ links, token, isUrgent, onItem, onRefused }: Source<Item>): () => void {
  const slot = newSlot();
  const mutationKey: [string] = [randomKey()];
  let isStopped = false;
  let connection = new AbortController();
  let stream: ReadableStreamDefaultReader<string> | undefined;
  const parser = createParser({ onEvent: ({ data }) => hear(JSON.parse(data) as Item) });

  function hear(item: Item) {
    if (!slot.isHeld()) stream = void stream?.cancel();
    if (!isStopped) onItem(item);
  }

  async function connect() {
    // A hidden tab may be frozen at any moment, and could not give up its stream then.
    if (document.hidden) slot.release();
    else slot.takeIfFree();
    const path = (slot.isHeld() ? null : links.self) ?? links.events;
    const { signal } = (connection = new AbortController());
    const response = await fetch(path, {
      headers: { ...bearer(token()), 'Accept-Language': language.tag },
      cache: 'no-store',
      signal,
    });
    if (!response.ok) throw await ApiError.of(response);
    parser.reset();
    if (path === links.events) stream = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    else hear((await response.json()) as Item);
  }

  /** Waits for one sign of life: an event, a heartbeat, or the answer to a poll. */
  async function listen(failures: number) {
    if (isStopped) return;
    const timer = setTimeout(afterSilence, stream && !isUrgent?.() ? MAX_SILENCE_MS : hastyTimeoutMs(failures));
    function afterSilence() {
      connection.abort('silence');
      if (failures === 0) dropIdleConnections(links.self ?? links.events);
    }
    try {
      if (!stream) await connect();
      const chunk = await stream?.read();
      // A server may end a stream at any time. If there is trouble, the next connection meets it.
      if (chunk?.done) stream = undefined;
      else if (chunk) parser.feed(chunk.value);
    } catch (error) {
      stream = undefined;
      if (connection.signal.reason !== 'wanted') throw error instanceof ApiError ? error : new Unreachable();
    } finally {
      clearTimeout(timer);
    }
  }

  async function keepListening() {
    const retryDelay: typeof pauseMs = (failures, error) => pauseMs(isUrgent?.() ? 0 : failures, error);
    while (!isStopped) {
      await retried(listen, { mutationKey, retry: (_failures, error) => mayPass(error), retryDelay });
      if (stream || connection.signal.aborted) continue;
      await new Promise((resume) => {
        setTimeout(resume, document.hidden ? POLL_MS.hidden : POLL_MS.visible);
        connection.signal.onabort = resume;
      });
    }
  }

  function reconnect() {
    connection.abort('wanted');
  }

  function wake() {
    if (!document.hidden) slot.take();
    reconnect();
  }

  function stop() {
    if (isStopped) return;
    isStopped = true;
    for (const [target, type, listener] of listeners) target.removeEventListener(type, listener);
    reconnect();
    giveUp(mutationKey);
    slot.release();
  }

  const listeners: [EventTarget, string, () => void][] = [
    [document, 'visibilitychange', wake],
    [document, 'resume', wake],
    [window, 'online', reconnect],
    [window, 'offline', reconnect],
    [window, 'storage', () => stream && !slot.isHeld() && reconnect()],
  ];
  for (const [target, type, listener] of listeners) target.addEventListener(type, listener);
  wake();
  keepListening().catch(() => {
    if (!isStopped) onRefused?.();
    stop();
  });
  return stop;
}

/**
 * When one connection has died silently, so have those that the browser keeps idle, and it would try them one by one.
 * This gives each a request to fail on, so that the next one that matters gets a new connection.
 */
function dropIdleConnections(path: string): void {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), hastyTimeoutMs(0));
  for (let count = 0; count < MAX_IDLE_CONNECTIONS; count++) {
    fetch(path, { method: 'HEAD', cache: 'no-store', signal: timeout.signal }).catch(() => null);
  }
}
