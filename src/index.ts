// The package's entry. Its types are published by themselves, so they name nothing from another file.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createLog } from './app/log';
import { openParlour, type Hooks } from './app/parlour';
import { readOptions } from './app/settings';
import { embed } from './http/embed';

/** Someone who is signed in to the host app. */
export interface HostUser {
  /** It never changes, and is never shown. */
  id: string | number;
  name?: string | null;
}

/** The end of a game, for one person's seat. */
export interface GameEndEvent {
  /** That of the same event in a group's feed. Null outside groups. */
  id: string | null;
  type: 'game.ended';
  at: string;
  /** Null for a guest. For a user of the host's, `externalId` is the `id` that `identify` gave. */
  player: { id: string; name: string; externalId: string | null } | null;
  game: {
    id: string;
    kind: string;
    challenge: string | null;
    /** Null if it was called off, or went on without them. */
    outcome: 'won' | 'lost' | 'draw' | null;
    score: number | null;
    /** Null unless one played it alone, for a score. */
    ranks: Record<'all' | 'day' | 'week' | 'month', number | null> | null;
    personalBest: boolean | null;
  };
}

/** The settings of the `parlour` command, but for those of listening; and two hooks. */
export interface ParlourOptions {
  /** What to serve, in order: built-in kinds, `built-in` for all (the default), and modules' paths or package names. */
  games?: string[];
  /** Says who is signed in, if anyone. It is not asked about a request with a bearer token, or from another origin. */
  identify?(request: IncomingMessage): HostUser | null | undefined | Promise<HostUser | null | undefined>;
  /** Is called after the commit. If it fails, that is logged. */
  onGameEnd?: (event: GameEndEvent) => unknown;
  /** `file:<path>` or `postgresql://…`. By default `file:./parlour.db`. */
  databaseUrl?: string;
  /** For those who ask for none, and of the default words, such as `es`. By default `en`. */
  defaultLanguage?: string;
  /** A file, or the id of a built-in list, with hangman's default words. */
  wordList?: string;
  /** The language of that file. By default `defaultLanguage`. */
  wordListLanguage?: string;
  /** A bearer token that may read, ban and remove players, groups and scores. */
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
export async function createParlour(given: ParlourOptions = {}): Promise<Parlour> {
  const whole: Omit<ParlourOptions, 'identify'> & Hooks = given;
  const { identify, onGameEnd, ...options } = whole;
  for (const [name, hook] of Object.entries<unknown>({ identify, onGameEnd })) {
    if (hook !== undefined && typeof hook !== 'function') throw new Error(`${name} must be a function`);
  }
  const settings = readOptions(options);
  const parlour = await openParlour(settings, createLog(settings.logLevel, process.stdout), { identify, onGameEnd });
  const { handler, finishRequests } = embed(parlour.app);
  let closed: Promise<void> | undefined;
  return { handler, close: () => (closed ??= parlour.close(finishRequests)) };
}
