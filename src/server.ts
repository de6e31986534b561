import { keepHouse, type Chore } from './housekeeping';
import { createApp } from './http/app';
import { createLimits } from './http/limits';
import { listen } from './http/listen';
import { Metrics } from './http/metrics';
import type { Services } from './http/services';
import type { Log } from './log';
import { Credentials } from './people/caller';
import { Advisers } from './play/advice/advisers';
import { firstRound } from './play/dealing/dealer';
import { expireGames } from './play/expiry';
import { Presenter } from './play/present';
import { Play } from './play/play';
import { upgradeRecord, type GameRecord, type MoveRecord } from './play/record';
import { SearchPool } from './play/advice/search-pool';
import { LiveGames } from './play/live-games';
import { Watchers } from './play/watchers';
import { Challenges } from './challenges/challenges';
import { Leaderboards } from './scores/leaderboards';
import { Moderation } from './scores/moderation';
import { Refusal } from './refusal';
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
  const store = new Store<GameRecord, MoveRecord>(database, upgradeRecord);
  const searches = new SearchPool();
  const words = new WordLibrary(store.wordLists, serverList);
  const { services, chores } = wire({ store, searches, words }, settings, now);

  const server = await withContext('Cannot write to the database (DATABASE_URL)', () => words.keepDefaultList())
    .then(() =>
      withContext('Cannot listen (HOST, PORT)', () =>
        listen(createApp(services, settings, log), settings.port, settings.host),
      ),
    )
    .catch(async (error: unknown) => {
      await store.close();
      throw error;
    });
  const closing = new AbortController();
  const housekeeping = keepHouse(chores, log, closing.signal);

  return {
    url: server.url,
    async close() {
      closing.abort();
      services.streams.close();
      await Promise.all([server.close(), housekeeping]);
      await searches.close();
      await store.close();
    },
  };
}

interface Resources {
  store: Store<GameRecord, MoveRecord>;
  searches: SearchPool;
  words: WordLibrary;
}

function wire({ store, searches, words }: Resources, settings: Settings, now: () => Date) {
  const { games, scores, challenges } = store;
  const leaderboards = new Leaderboards(scores, now);
  const advisers = new Advisers(games, words, searches);
  const liveGames = new LiveGames(games, advisers, now);
  const presenter = new Presenter(leaderboards, now);
  const { streams, ...limits } = createLimits(settings);
  const services: Services = {
    credentials: new Credentials(settings.adminToken),
    play: new Play({ liveGames, presenter, advisers, games, scores, challenges, words, now }),
    watchers: new Watchers(liveGames, presenter, games, now),
    streams,
    ...limits,
    words,
    leaderboards,
    challenges: new Challenges(
      challenges,
      (rules, options) => firstRound(rules, options, words, now()),
      words.defaultListId,
      now,
    ),
    moderation: new Moderation(scores, challenges),
    metrics: new Metrics({ openStreams: () => streams.count, waitingWrites: () => store.waitingWrites }),
    checkHealth: () => store.check(),
  };
  const chores: Record<string, Chore> = {};
  if (settings.gameTtlDays > 0) {
    chores['idle games'] = (stop) => expireGames({ games, liveGames }, settings.gameTtlDays, now(), stop);
  }
  return { services, chores };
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
