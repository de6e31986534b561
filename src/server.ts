import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createHttpServer } from './http/app';
import type { Log } from './log';
import { Play } from './play/play';
import type { GameRecord, MoveRecord } from './play/record';
import { Leaderboards } from './scores/leaderboards';
import { Moderation } from './scores/moderation';
import type { Settings } from './settings';
import { openDatabase, Store } from './store/store';
import { WordLibrary } from './words/library';

export interface RunningServer {
  url: string;
  /** Finishes the requests that it has accepted, then lets go of the database. */
  close(): Promise<void>;
}

/** Wires the parts together and listens. Throws an error that names the setting at fault. */
export async function startServer(settings: Settings, log: Log, now = () => new Date()): Promise<RunningServer> {
  const database = await openDatabase(settings.databaseUrl).catch(blame('Cannot open the database (DATABASE_URL)'));
  const store = new Store<GameRecord, MoveRecord>(database);
  const words = new WordLibrary();
  const leaderboards = new Leaderboards(store.scores, now);
  const moderation = new Moderation(store.scores, settings.adminToken);
  const play = new Play({ games: store.games, scores: store.scores, leaderboards, words, now });
  const services = { play, leaderboards, moderation, checkHealth: () => store.check() };

  const server = createHttpServer(services, settings, log).listen(settings.port, settings.host);
  await once(server, 'listening').catch(async (error: unknown) => {
    await store.close();
    blame('Cannot listen (HOST, PORT)')(error);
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

function blame(what: string) {
  return (error: unknown): never => {
    throw new Error(`${what}: ${(error as Error).message}`, { cause: error });
  };
}
