import type { Express } from 'express';
import { createApp } from '../http/app';
import { createLimits } from '../http/limits';
import { Metrics } from '../http/metrics';
import { ThreadPool } from '../jobs/pool';
import { Refusal } from '../kit/refusal';
import type { Rulebook } from '../kit/rulebook';
import { mcpEndpoint } from '../mcp/endpoint';
import { prepareNameChecks } from '../people/names';
import { storedForm, type GameRecord, type MoveRecord } from '../play/record';
import { upgradeRecord, upgradeSetup } from '../play/upgrades';
import { openDatabase } from '../store/engine/open';
import { Store } from '../store/store';
import { say } from '../text/say';
import { WordLibrary } from '../words/library';
import { readServerList } from '../words/server-list';
import { runHousekeeping } from './housekeeping';
import type { Log } from './log';
import { createServices } from './services';
import type { Settings } from './settings';

export interface OpenParlour {
  app: Express;
  metrics: Metrics;
  /** Ends the streams, waits for `finishRequests`, and lets go of the database. */
  close(finishRequests?: () => Promise<void>): Promise<void>;
}

/** Wires the parts, for the command and for an app that mounts them. Throws an error that names the setting at fault. */
export async function openParlour(
  rulebook: Rulebook,
  settings: Settings,
  log: Log,
  now = () => new Date(),
): Promise<OpenParlour> {
  const { wordList, wordListLanguage, databaseUrl } = settings;
  const serverList =
    wordList === null
      ? undefined
      : await withContext(`Cannot use the word list ${wordList} (WORD_LIST)`, () =>
          readServerList(wordList, wordListLanguage, log),
        );
  const database = await withContext('Cannot open the database (DATABASE_URL)', () => openDatabase(databaseUrl, log));
  const store = new Store<GameRecord, MoveRecord>(
    database,
    { parse: (json) => upgradeRecord(rulebook, json), stringify: storedForm },
    (kind, setup) => upgradeSetup(rulebook, kind, setup),
  );
  const words = new WordLibrary(store.wordLists, serverList);
  try {
    await withContext('Cannot write to the database (DATABASE_URL)', () => words.keepDefaultList());
  } catch (error) {
    await store.close();
    throw error;
  }

  prepareNameChecks();
  const threads = new ThreadPool(rulebook);
  const closing = new AbortController();
  const { services, chores, timekeeper } = createServices(
    { rulebook, store, threads, words, now, stop: closing.signal },
    settings,
  );
  const limits = createLimits(settings, store.games, threads);
  const metrics = new Metrics({ openStreams: () => limits.streams.count, waitingWrites: () => store.waitingWrites });
  const app = createApp({ ...services, ...limits, metrics }, mcpEndpoint(services, log), settings, log);
  const background = [runHousekeeping(chores, log, closing.signal), timekeeper.run(log, closing.signal)];

  return {
    app,
    metrics,
    async close(finishRequests) {
      closing.abort();
      limits.streams.close();
      await Promise.all([finishRequests?.(), ...background]);
      await threads.close();
      await store.close();
    },
  };
}

export async function withContext<Result>(what: string, step: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    // A connection refused on several addresses has a code but no message.
    const { message, code } = error as NodeJS.ErrnoException;
    const reason = error instanceof Refusal ? say(error.detail) : message || String(code);
    throw new Error(`${what}: ${reason}`, { cause: error });
  }
}
