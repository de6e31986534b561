// An EventSource can neither send a token nor show the server's heartbeat, so the stream is read with fetch.
import { noteRefusedToken } from '../player/session';
import { bearer } from './client';
import { backOffMs, CONNECTION_LOST, dropIdleConnections, hastyTimeoutMs, reportTrouble } from './connection';
import { isOnShortClock, tokenFor } from './games';
import { hasSlot, releaseSlot, takeSlot, takeSlotIfFree } from './stream-slots';
import type { Game } from './types';

/** Longer than two heartbeats, which come every 15 s unless the game is on a short clock. */
const MAX_SILENCE_MS = 35_000;
/** How often a tab without a stream looks at the game. */
const POLL_MS = { visible: 1000, hidden: 5000 };

interface Listener {
  onGame: (game: Game) => void;
  /** The game is gone, or the token is refused. Watching has stopped. */
  onRefused: () => void;
}

/** Calls back with the game, now and after each change. Returns a function that stops watching. */
export function watch(first: Game, { onGame, onRefused }: Listener): () => void {
  const source = {};
  let game = first;
  let failures = 0;
  let connection: { abort: AbortController; isStream: boolean } | undefined;
  let timer: number | undefined;

  function schedule(step: () => void, ms: number) {
    clearTimeout(timer);
    timer = setTimeout(step, ms);
  }

  function disconnect() {
    connection?.abort.abort();
    connection = undefined;
    clearTimeout(timer);
  }

  function expectMore() {
    schedule(afterSilence, isOnShortClock(game) ? hastyTimeoutMs(failures) : MAX_SILENCE_MS);
  }

  function afterSilence() {
    retry(0);
    if (failures === 1) dropIdleConnections(game.links.self);
  }

  function retry(pauseMs: number) {
    disconnect();
    failures++;
    reportTrouble(source, CONNECTION_LOST);
    schedule(connect, pauseMs);
  }

  function hear(heard: Game) {
    game = heard;
    failures = 0;
    reportTrouble(source, null);
    onGame(heard);
  }

  function connect() {
    disconnect();
    // A hidden tab may be frozen at any moment, and could not give up its stream then.
    if (document.hidden) releaseSlot();
    else takeSlotIfFree();
    const mine = (connection = { abort: new AbortController(), isStream: hasSlot() });
    schedule(afterSilence, hastyTimeoutMs(failures));
    listen(mine.isStream, mine.abort.signal).catch(() => {
      if (connection === mine) retry(backOffMs(isOnShortClock(game) ? 0 : failures));
    });
  }

  async function listen(isStream: boolean, signal: AbortSignal) {
    const token = tokenFor(game);
    const path = isStream ? game.links.events : game.links.self;
    const response = await fetch(path, { headers: bearer(token), cache: 'no-store', signal });
    if (response.status === 401 || response.status === 404) {
      stop();
      if (response.status === 401) noteRefusedToken(token ?? '');
      onRefused();
      return;
    }
    if (!response.ok || !response.body) throw new Error(response.statusText);
    if (isStream) return readEvents(response.body, hear, expectMore);
    hear((await response.json()) as Game);
    schedule(connect, document.hidden ? POLL_MS.hidden : POLL_MS.visible);
  }

  function wake() {
    if (!document.hidden) takeSlot();
    connect();
  }

  function stop() {
    for (const [target, type, listener] of listeners) target.removeEventListener(type, listener);
    disconnect();
    releaseSlot();
    reportTrouble(source, null);
  }

  const listeners: [EventTarget, string, () => void][] = [
    [document, 'visibilitychange', wake],
    [document, 'resume', wake],
    [window, 'online', connect],
    [window, 'offline', () => retry(backOffMs(0))],
    [window, 'storage', () => connection?.isStream && !hasSlot() && connect()],
  ];
  for (const [target, type, listener] of listeners) target.addEventListener(type, listener);
  wake();
  return stop;
}

/** A stream has no proper end, so this only ever throws. */
async function readEvents(body: ReadableStream<Uint8Array>, onGame: (game: Game) => void, onAlive: () => void) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) if (line.startsWith('data: ')) onGame(JSON.parse(line.slice('data: '.length)) as Game);
    onAlive();
  }
  throw new Error('The stream has ended.');
}
