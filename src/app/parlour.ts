import { setMaxListeners } from 'node:events';
import type { Express } from 'express';
import { createApp } from '../http/app';
import type { Identify } from '../http/host-login';
import { createLimits } from '../http/limits';
import { Metrics } from '../http/metrics';
import { ThreadPool } from '../jobs/pool';
import { mcpEndpoint } from '../mcp/endpoint';
import { prepareNameChecks } from '../people/names';
import type { OnGameEnd } from '../play/results/announcer';
import { storedForm, type GameRecord, type MoveRecord } from '../play/record';
import { upgradeRecord, upgradeSetup } from '../play/upgrades';
import { specFor } from '../spec/openapi';
import { openDatabase } from '../store/engine/open';
import { Store } from '../store/store';
import { builtInList, everythingIn } from '../words/built-in';
import { WordLibrary } from '../words/library';
import { readServerList } from '../words/server-list';
import { loadGames } from './games';
import { runHousekeeping } from './housekeeping';
import type { Log } from './log';
import { createServices } from './services';
import type { Settings } from './settings';
import { withContext } from './with-context';

export interface OpenParlour {
  app: Express;
  metrics: Metrics;
  /** Ends the streams, waits for `finishRequests`, and lets go of the database. */
  close(finishRequests?: () => Promise<void>): Promise<void>;
}

/** What only a program can give. */
export interface Hooks {
  identify?: Identify;
  onGameEnd?: OnGameEnd;
  now?: () => Date;
}

/** Wires the parts, for the command and for an app that mounts them. Throws an error that names the setting at fault. */
export async function openParlour(
  settings: Settings,
  log: Log,
  { identify, onGameEnd, now = () => new Date() }: Hooks,
): Promise<OpenParlour> {
  const rulebook = await loadGames(settings.games);
  const spec = await specFor(rulebook);
  const { wordList, wordListLanguage, databaseUrl } = settings;
  const serverList =
    builtInList(wordList ?? everythingIn(settings.defaultLanguage)) ??
    (await withContext(`Cannot use the word list ${wordList ?? ''} (WORD_LIST)`, () =>
      readServerList(wordList ?? '', wordListLanguage, log),
    ));
  const database = await withContext('Cannot open the database (DATABASE_URL)', () => openDatabase(databaseUrl, log));
  const store = new Store<GameRecord, MoveRecord>(
    database,
    { parse: (json) => upgradeRecord(rulebook, json), stringify: storedForm },
    (kind, setup) => upgradeSetup(rulebook, kind, setup),
    rulebook.kinds,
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
  // Everyone who waits in an arena has a timer that listens to it.
  setMaxListeners(0, closing.signal);
  const { services, chores, timekeeper, announcer } = createServices(
    { rulebook, spec, store, threads, words, onGameEnd, log, now, stop: closing.signal },
    settings,
  );
  const limits = createLimits(settings, store.games, threads);
  const metrics = new Metrics({ openStreams: () => limits.streams.count, waitingWrites: () => store.waitingWrites });
  const app = createApp({ ...services, ...limits, metrics, identify }, mcpEndpoint(services, log), settings, log);
  const background = [runHousekeeping(chores, log, closing.signal), timekeeper.run(log, closing.signal)];

  return {
    app,
    metrics,
    async close(finishRequests) {
      closing.abort();
      limits.streams.close();
      await Promise.all([finishRequests?.(), ...background]);
      await announcer.finished();
      await threads.close();
      await store.close();
    },
  };
}
