import { expireGames } from './expiry';
import type { WordList } from './games/vocabulary';
import { createApp } from './http/app';
import { createLimits } from './http/limits';
import { listen } from './http/listen';
import { Metrics } from './http/metrics';
import type { Services } from './http/services';
import type { Log } from './log';
import { Advisers } from './play/advisers';
import { firstRound } from './play/dealer';
import { Play } from './play/play';
import type { GameRecord, MoveRecord } from './play/record';
import { SearchPool } from './play/search-pool';
import { Table } from './play/table';
import { Watchers } from './play/watchers';
import { Challenges } from './scores/challenges';
import { Leaderboards } from './scores/leaderboards';
import { Moderation } from './scores/moderation';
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
    openDatabase(settings.databaseUrl),
  );
  const store = new Store<GameRecord, MoveRecord>(database);
  const searches = new SearchPool();
  const services = wire(store, searches, serverList, settings, now);

  const app = createApp(services, settings, log);
  const server = await withContext('Cannot listen (HOST, PORT)', () => listen(app, settings.port, settings.host)).catch(
    async (error: unknown) => {
      await store.close();
      throw error;
    },
  );
  const closing = new AbortController();
  const expiring = expireGames((...args) => store.sweep(...args), settings.gameTtlDays, now, log, closing.signal);

  return {
    url: server.url,
    async close() {
      closing.abort();
      services.streams.close();
      await Promise.all([server.close(), expiring]);
      await searches.close();
      await store.close();
    },
  };
}

function wire(
  store: Store<GameRecord, MoveRecord>,
  searches: SearchPool,
  serverList: WordList | undefined,
  settings: Settings,
  now: () => Date,
): Services {
  const { games, scores, challenges } = store;
  const words = new WordLibrary(store.wordLists, serverList);
  const leaderboards = new Leaderboards(scores, now);
  const advisers = new Advisers(games, words, searches);
  const table = new Table(games, advisers, leaderboards, now);
  const { streams, ...limits } = createLimits(settings);
  return {
    play: new Play({ table, advisers, games, scores, challenges, words, now }),
    watchers: new Watchers(table, games, now),
    streams,
    ...limits,
    words,
    leaderboards,
    challenges: new Challenges(challenges, (rules, options) => firstRound(rules, options, words, now()), now),
    moderation: new Moderation(scores, challenges, settings.adminToken),
    metrics: new Metrics({ openStreams: () => streams.count, waitingWrites: () => store.waitingWrites }),
    checkHealth: () => store.check(),
  };
}

async function withContext<Result>(what: string, step: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    // A connection refused on several addresses has a code but no message.
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`${what}: ${message || String(code)}`, { cause: error });
  }
}
