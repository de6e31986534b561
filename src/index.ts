// The package's entry. Its types are published by themselves, so they name nothing from another file.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { BUILT_IN_RULEBOOK } from './app/built-in';
import { createLog } from './app/log';
import { openParlour } from './app/parlour';
import { readOptions } from './app/settings';
import { embed } from './http/embed';

/** The settings of the `parlour` command, but for those of listening. */
export interface ParlourOptions {
  /** `file:<path>` or `postgresql://…`. By default `file:./parlour.db`. */
  databaseUrl?: string;
  /** A file with hangman's default words. */
  wordList?: string;
  /** The language of that file. By default `en`. */
  wordListLanguage?: string;
  /** A bearer token that may remove scores, players and groups. */
  adminToken?: string;
  /** A bearer token that may read `/metrics`, as `adminToken` may. */
  metricsToken?: string;
  /** Who may make players, groups, lists and challenges. By default `anyone`. */
  creators?: 'anyone' | 'admin';
  /** Origins that browsers may call from. By default `*`. */
  corsOrigins?: string | string[];
  /** Origins that may show the web page in a frame. By default none. */
  frameAncestors?: string | string[];
  /** Where clients reach it. By default, the path at which it is mounted. */
  publicUrl?: string;
  /** Requests a minute for one player, game or other client; 0 is no limit. By default 6000. */
  rateLimit?: number;
  /** How many proxies stand in front, or their addresses. The host's own `trust proxy` is not used. */
  trustProxy?: boolean | number | string | string[];
  /** Event streams that may be open at once. By default 10000. */
  maxStreams?: number;
  /** Days that an idle game is kept. By default 0, for ever. */
  gameTtlDays?: number;
  /** Of the JSON lines on standard output. By default `info`. */
  logLevel?: 'fatal' | 'error' | 'warn' | 'info' | 'debug' | 'trace' | 'silent';
}

export interface Parlour {
  /** For `app.use('/games', handler)`, or for `http.createServer`. Paths that are not Parlour's go to `next`. */
  handler: (request: IncomingMessage, response: ServerResponse, next?: (error?: unknown) => void) => void;
  /** Ends the streams, finishes the requests under way, and lets go of the database. Later requests get 503. */
  close: () => Promise<void>;
}

/** Opens the database, and brings it up to date. Reads no environment variable. */
export async function createParlour(options: ParlourOptions = {}): Promise<Parlour> {
  const settings = readOptions(options);
  const parlour = await openParlour(BUILT_IN_RULEBOOK, settings, createLog(settings.logLevel, process.stdout));
  const { handler, finishRequests } = embed(parlour.app);
  let closed: Promise<void> | undefined;
  return { handler, close: () => (closed ??= parlour.close(finishRequests)) };
}
