import { existsSync } from 'node:fs';
import { listen } from '../http/listen';
import type { Metrics } from '../http/metrics';
import type { Log } from './log';
import { openParlour, type Hooks } from './parlour';
import type { Settings } from './settings';
import { withContext } from './with-context';

const USUAL_WORD_LIST = 'word-list.txt';

export interface RunningServer {
  url: string;
  metrics: Metrics;
  /** Closes the streams, finishes the requests that it has accepted, and lets go of the database. */
  close(): Promise<void>;
}

/** Parlour with a port to itself. Throws an error that names the setting at fault. */
export async function startServer(settings: Settings, log: Log, hooks: Hooks = {}): Promise<RunningServer> {
  const wordList = settings.wordList ?? (existsSync(USUAL_WORD_LIST) ? USUAL_WORD_LIST : null);
  const parlour = await openParlour({ ...settings, wordList }, log, hooks);
  try {
    const server = await withContext('Cannot listen (HOST, PORT)', () =>
      listen(parlour.app, settings.port, settings.host),
    );
    return { url: server.url, metrics: parlour.metrics, close: () => parlour.close(() => server.close()) };
  } catch (error) {
    await parlour.close();
    throw error;
  }
}
