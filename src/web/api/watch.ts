import { backOffMs, CONNECTION_LOST, reportTrouble } from './connection';
import type { Game } from './types';

/** A stream can die unnoticed, as when a tablet sleeps, and an EventSource does not show the server's heartbeat. */
const MAX_SILENCE_MS = 30_000;

/** Calls back with the game as a watcher sees it, now and after each change. Returns a function that stops watching. */
export function watch({ links }: Game, onGame: (game: Game) => void): () => void {
  let stream: EventSource | undefined;
  let timer: number | undefined;
  let failures = 0;

  function connectIn(ms: number) {
    clearTimeout(timer);
    timer = setTimeout(connect, ms);
  }

  function connect() {
    stream?.close();
    stream = new EventSource(links.events);
    // Left to itself, an EventSource gives up for good after a 429 or 503.
    stream.onerror = retry;
    stream.addEventListener('game', (event: MessageEvent<string>) => {
      failures = 0;
      reportTrouble(links, null);
      connectIn(MAX_SILENCE_MS);
      onGame(JSON.parse(event.data) as Game);
    });
    connectIn(MAX_SILENCE_MS);
  }

  function retry() {
    stream?.close();
    reportTrouble(links, CONNECTION_LOST);
    connectIn(backOffMs(failures++));
  }

  connect();
  addEventListener('offline', retry);
  return () => {
    removeEventListener('offline', retry);
    stream?.close();
    clearTimeout(timer);
    reportTrouble(links, null);
  };
}
