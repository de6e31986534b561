import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createHttpServer } from './http/app';
import type { Log } from './log';
import { firstRound } from './play/dealer';
import { Play } from './play/play';
import type { GameRecord, MoveRecord } from './play/record';
import { Challenges } from './scores/challenges';
import { Leaderboards } from './scores/leaderboards';
import { Moderation } from './scores/moderation';
import type { Settings } from './settings';
import { openDatabase, Store } from './store/store';
import { WordLibrary } from './words/library';
import { readServerList, USUAL_FILE } from './words/server-list';

export interface RunningServer {
  url: string;
  /** Finishes the requests that it has accepted, then lets go of the database. */
  close(): Promise<void>;
}

/** Wires the parts together and listens. Throws an error that names the setting at fault. */
export async function startServer(settings: Settings, log: Log, now = () => new Date()): Promise<RunningServer> {
  const serverList = await blaming(`Cannot use the word list ${settings.wordList ?? USUAL_FILE} (WORD_LIST)`, () =>
    readServerList(settings.wordList, settings.wordListLanguage, log),
  );
  const database = await blaming('Cannot open the database (DATABASE_URL)', () => openDatabase(settings.databaseUrl));
  const store = new Store<GameRecord, MoveRecord>(database);
  const words = new WordLibrary(store.wordLists, serverList);
  const leaderboards = new Leaderboards(store.scores, now);
  const moderation = new Moderation(store.scores, store.challenges, settings.adminToken);
  const play = new Play({
    games: store.games,
    scores: store.scores,
    challenges: store.challenges,
    leaderboards,
    words,
    now,
  });
  const challenges = new Challenges(
    store.challenges,
    (rules, options) => firstRound(rules, options, words, now()),
    now,
  );
  const services = { play, leaderboards, challenges, words, moderation, checkHealth: () => store.check() };

  const server = createHttpServer(services, settings, log).listen(settings.port, settings.host);
  await blaming('Cannot listen (HOST, PORT)', () => once(server, 'listening')).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });

  const { address, port } = server.address() as AddressInfo;
  return {
    url: `http://${address.includes(':') ? `[${address}]` : address}:${port}`,
    async close() {
      await new Promise((resolve) => server.close(resolve));
      await store.close();
    },
  };
}

async function blaming<Result>(what: string, step: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    throw new Error(`${what}: ${(error as Error).message}`, { cause: error });
  }
}
