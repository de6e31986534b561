import { isIP } from 'node:net';
import { parseArgs } from 'node:util';
import { checkLanguage } from '../kit/letters';
import type { Creators } from '../people/creations';
import { ENGLISH, knownLanguage, TAGS } from '../text/languages';

export interface Settings {
  port: number;
  host: string;
  databaseUrl: string;
  /** Built-in kinds, `built-in`, and the paths or package names of modules. */
  games: string[];
  defaultLanguage: string;
  /** A file, or the id of a built-in list. */
  wordList: string | null;
  wordListLanguage: string;
  adminToken: string | null;
  metricsToken: string | null;
  creators: Creators;
  corsOrigins: '*' | string[];
  frameAncestors: '*' | string[];
  /** Without a slash at its end. */
  publicUrl: string | null;
  rateLimit: number;
  trustProxy: boolean | number | string[];
  maxStreams: number;
  gameTtlDays: number;
  logLevel: string;
}

type Environment = Record<string, string | undefined>;

const EXAMPLE_FILES = { backup: 'copy.db', check: './nim.mjs' };
const GAMES = 'a list of built-in kinds, built-in, and the paths or package names of modules';
const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'];

export const USAGE = `Usage: parlour [options]
       parlour check <module> [--seed <number>]
       parlour backup <file> [--database-url <url>]

Serves eight classic games, and your own, over HTTP. \`check\` plays random games to find faults in one of your own.
\`backup\` copies the SQLite database, even while it is in use, to a new file.

Options:
  --port <number>       Port to listen on (PORT; default 3000)
  --host <address>      Address to listen on (HOST; default 127.0.0.1)
  --database-url <url>  file:<path> or postgresql://… (DATABASE_URL; default file:./parlour.db)
  --games <list>        What to serve, such as built-in,./nim.mjs or memory,simon (GAMES; default built-in)
  --version             Print the version
  --help                Print this help

Other settings, from the environment:
  DEFAULT_LANGUAGE      For those who ask for none, and of the default words: ${TAGS.join(', ')} (default en)
  WORD_LIST             File or built-in list with hangman's default words (default word-list.txt, if it is there)
  WORD_LIST_LANGUAGE    The language of that file (default DEFAULT_LANGUAGE)
  ADMIN_TOKEN           Bearer token that may read, ban and remove players, groups and scores
  METRICS_TOKEN         Bearer token that may read /metrics, as ADMIN_TOKEN may
  CREATORS              Who may make players, groups, lists and challenges: anyone (default) or admin
  CORS_ORIGINS          Origins that browsers may call from, with commas between (default *)
  FRAME_ANCESTORS       Origins that may show the web page in a frame, with commas between (default none)
  PUBLIC_URL            Where a proxy that strips a prefix shows the server, such as https://example.org/games
  RATE_LIMIT            Requests a minute for one player, game or other client (default 6000; 0 is no limit)
  TRUST_PROXY           How many proxies stand in front, or their addresses (default none)
  MAX_STREAMS           Event streams that may be open at once (default 10000)
  GAME_TTL_DAYS         Days that an idle game is kept (default 0, for ever)
  LOG_LEVEL             ${LOG_LEVELS.join(', ')} (default info)`;

export function readFlags(args: string[]) {
  const text = { type: 'string' } as const;
  const options = {
    port: text,
    host: text,
    'database-url': text,
    games: { ...text, multiple: true },
    seed: text,
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'v' },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [command, file, ...rest] = positionals;
  // The word is left out: it may be a URL with a password.
  if (command !== undefined && command !== 'backup' && command !== 'check') {
    throw new Error('The only commands are check and backup. See parlour --help');
  }
  if (command && !values.help && (!file || rest.length > 0)) {
    throw new Error(`${command} takes one file name, as in: parlour ${command} ${EXAMPLE_FILES[command]}`);
  }
  if (values.seed !== undefined && (command !== 'check' || !/^\d{1,9}$/.test(values.seed))) {
    throw new Error('--seed is for parlour check, and takes the number that a fault has named');
  }
  return { ...values, ...(command === 'backup' && { backupFile: file }), ...(command === 'check' && { module: file }) };
}

/** The text that a setting was given, and what to call the setting if that is wrong. */
type Source = (key: keyof Settings) => { name: string; text: string | undefined };

/** A flag wins over its variable, and an empty variable counts as unset. Throws an error that names a bad setting. */
export function readSettings(environment: Environment, flags: ReturnType<typeof readFlags> = {}): Settings {
  const { port, host, games } = flags;
  const flagged: Environment = { port, host, databaseUrl: flags['database-url'], games: games?.join() };
  return settingsFrom((key) => {
    const name = key.replace(/[A-Z]/g, '_$&').toUpperCase();
    if (flagged[key] === undefined) return { name, text: environment[name]?.trim() || undefined };
    return { name: `--${name.toLowerCase().replace('_', '-')}`, text: flagged[key] };
  });
}

/** For an app that mounts Parlour, and does the listening itself. */
export function readOptions(
  options: Partial<Record<keyof Settings, string | number | boolean | string[] | null>>,
): Settings {
  const settings = settingsFrom((name) => ({ name, text: String(options[name] ?? '').trim() || undefined }));
  const known = Object.keys(settings).filter((name) => name !== 'port' && name !== 'host');
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Error(`${unknown} is not an option. Choose from: ${known.join(', ')}, identify, onGameEnd`);
  if (!Array.isArray(options.games)) return settings;
  // Taken as they are, since a path may hold a comma. A game itself will not do: a thread must load it too.
  if (options.games.length > 0 && options.games.every((name: unknown) => typeof name === 'string')) {
    return { ...settings, games: options.games };
  }
  throw new Error(`games must be ${GAMES}`);
}

/**
 * Not env-schema: compiling its schemas adds some 75 ms to a start-up that must stay under a second, and most of these
 * settings would need their own parser and error message all the same.
 */
function settingsFrom(source: Source): Settings {
  function setting<Key extends keyof Settings>(
    key: Key,
    parse: (text: string) => Settings[Key],
    fallback: Settings[Key],
  ) {
    const { name, text } = source(key);
    try {
      return text === undefined ? fallback : parse(text);
    } catch (error) {
      // The value is left out: it may be a password.
      throw new Error(`${name} must be ${(error as Error).message}`, { cause: error });
    }
  }

  const defaultLanguage = setting('defaultLanguage', readersLanguage, ENGLISH);
  const settings: Settings = {
    port: setting('port', wholeNumber(65535), 3000),
    host: setting('host', matching(/^[\w.:%-]+$/, 'a host name or address, such as 0.0.0.0'), '127.0.0.1'),
    databaseUrl: setting('databaseUrl', databaseUrl, 'file:./parlour.db'),
    games: setting('games', gameList, ['built-in']),
    defaultLanguage,
    wordList: setting('wordList', String, null),
    wordListLanguage: setting('wordListLanguage', language, defaultLanguage),
    adminToken: setting('adminToken', token, null),
    metricsToken: setting('metricsToken', token, null),
    creators: setting('creators', creators, 'anyone'),
    corsOrigins: setting('corsOrigins', origins, '*'),
    frameAncestors: setting('frameAncestors', frameOrigins, []),
    publicUrl: setting('publicUrl', publicUrl, null),
    rateLimit: setting('rateLimit', wholeNumber(1_000_000_000), 6000),
    trustProxy: setting('trustProxy', proxies, false),
    maxStreams: setting('maxStreams', wholeNumber(1_000_000), 10_000),
    gameTtlDays: setting('gameTtlDays', wholeNumber(36_500), 0),
    logLevel: setting('logLevel', logLevel, 'info'),
  };
  if (settings.creators === 'admin' && settings.adminToken === null) {
    throw new Error(`${source('creators').name} must be anyone, unless ${source('adminToken').name} is set`);
  }
  return settings;
}

function matching(shape: RegExp, expected: string) {
  return (text: string) => {
    if (!shape.test(text)) throw new Error(expected);
    return text;
  };
}

function wholeNumber(most: number) {
  return (text: string) => {
    if (!/^\d+$/.test(text) || Number(text) > most) throw new Error(`a whole number from 0 to ${most}`);
    return Number(text);
  };
}

const token = matching(/^[!-~]+$/, 'ASCII text without spaces');

const databaseUrl = matching(
  /^(file:(?!:memory:)|postgres(ql)?:\/\/)./,
  'file:<path> or postgresql://user:password@host/database',
);

function gameList(text: string): string[] {
  const names = text.split(',').flatMap((name) => name.trim() || []);
  if (names.length === 0) throw new Error(GAMES);
  return names;
}

function language(text: string): string {
  try {
    return checkLanguage(text);
  } catch {
    throw new Error('the tag of a language with a known alphabet, such as fr or en-GB');
  }
}

function readersLanguage(text: string): string {
  const tag = knownLanguage(text);
  if (tag === undefined) throw new Error(`one of ${TAGS.join(', ')}`);
  return tag;
}

function creators(text: string): Creators {
  if (text !== 'anyone' && text !== 'admin') throw new Error('anyone or admin');
  return text;
}

function logLevel(text: string): string {
  if (!LOG_LEVELS.includes(text.toLowerCase())) throw new Error(`one of ${LOG_LEVELS.join(', ')}`);
  return text.toLowerCase();
}

function origins(text: string): '*' | string[] {
  if (text === '*') return text;
  const origin = matching(
    /^[a-z][a-z\d+.-]*:\/\/[^\s/*]+$/,
    '* or origins with commas between, such as https://example.org',
  );
  return text.split(',').map((each) => origin(each.trim().toLowerCase().replace(/\/$/, '')));
}

/** They go into Content-Security-Policy, where a space or a semicolon would begin another source or directive. */
function frameOrigins(text: string): '*' | string[] {
  const list = origins(text.split(/[\s,]+/).join());
  if (list === '*' || list.every((origin) => /^[\w.:/[\]+-]+$/.test(origin))) return list;
  throw new Error('* or origins with commas between, such as https://example.org');
}

function publicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  const path = url?.pathname.replace(/\/$/, '') ?? '';
  if (
    url &&
    /^https?:$/.test(url.protocol) &&
    url.href === url.origin + url.pathname &&
    /^(\/[\w.~%-]+)*$/.test(path)
  ) {
    return url.origin + path;
  }
  throw new Error('an http or https address with a plain path and no query, such as https://example.org/games');
}

function proxies(text: string): Settings['trustProxy'] {
  if (text === 'true' || text === 'false') return text === 'true';
  if (/^\d{1,2}$/.test(text)) return Number(text);
  const list = text.split(',').map((each) => each.trim());
  if (list.every(isNetwork)) return list;
  throw new Error('a number of proxies, or their addresses or subnets with commas between, such as 10.0.0.0/8');
}

function isNetwork(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  const longest = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  return Number(bits) <= longest || ['loopback', 'linklocal', 'uniquelocal'].includes(text);
}
