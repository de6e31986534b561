import { keepHouse } from './housekeeping';
import { createApp } from './http/app';
import { createLimits } from './http/limits';
import { listen } from './http/listen';
import { Metrics } from './http/metrics';
import type { Log } from './log';
import { SearchPool } from './play/advice/search-pool';
import { upgradeRecord, upgradeSetup, type GameRecord, type MoveRecord } from './play/record';
import { Refusal } from './refusal';
import { createServices } from './services';
import type { Settings } from './settings';
import { openDatabase } from './store/engine/open';
import { Store } from './store/store';
import { WordLibrary } from './words/library';
import { readServerList, USUAL_FILE } from './words/server-list';

export interface RunningServer {
  url: string;
  /** Closes the streams, finishes the requests that it has accepted, and lets go of the database. */
  close(): Promise<void>;
}

/** Throws an error that names the setting at fault. */
export async function startServer(settings: Settings, log: Log, now = () => new Date()): Promise<RunningServer> {
  const serverList = await withContext(`Cannot use the word list ${settings.wordList ?? USUAL_FILE} (WORD_LIST)`, () =>
    readServerList(settings.wordList, settings.wordListLanguage, log),
  );
  const database = await withContext('Cannot open the database (DATABASE_URL)', () =>
    openDatabase(settings.databaseUrl, log),
  );
  const store = new Store<GameRecord, MoveRecord>(database, { game: upgradeRecord, setup: upgradeSetup });
  const searches = new SearchPool();
  const words = new WordLibrary(store.wordLists, serverList);
  const closing = new AbortController();
  const { services, chores, timekeeper } = createServices(
    { store, searches, words, now, stop: closing.signal },
    settings,
  );
  const limits = createLimits(settings);
  const metrics = new Metrics({ openStreams: () => limits.streams.count, waitingWrites: () => store.waitingWrites });

  let server;
  try {
    await withContext('Cannot write to the database (DATABASE_URL)', () => words.keepDefaultList());
    const app = createApp({ ...services, ...limits, metrics }, settings, log);
    server = await withContext('Cannot listen (HOST, PORT)', () => listen(app, settings.port, settings.host));
  } catch (error) {
    await store.close();
    throw error;
  }
  const background = [keepHouse(chores, log, closing.signal), timekeeper.run(log, closing.signal)];

  return {
    url: server.url,
    async close() {
      closing.abort();
      limits.streams.close();
      await Promise.all([server.close(), ...background]);
      await searches.close();
      await store.close();
    },
  };
}

async function withContext<Result>(what: string, step: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    // A connection refused on several addresses has a code but no message.
    const { message, code } = error as NodeJS.ErrnoException;
    const reason = error instanceof Refusal ? error.detail : message || String(code);
    throw new Error(`${what}: ${reason}`, { cause: error });
  }
}
