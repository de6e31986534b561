import { isIP } from 'node:net';
import { parseArgs } from 'node:util';
import { checkLanguage, DEFAULT_LANGUAGE } from './games/letters';
import type { Creators } from './people/creations';

export interface Settings {
  port: number;
  host: string;
  databaseUrl: string;
  wordList: string | null;
  wordListLanguage: string;
  adminToken: string | null;
  creators: Creators;
  corsOrigins: '*' | string[];
  rateLimit: number;
  trustProxy: boolean | number | string[];
  maxStreams: number;
  gameTtlDays: number;
  logLevel: string;
}

type Environment = Record<string, string | undefined>;

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'];

export const USAGE = `Usage: parlour [options]
       parlour backup <file> [--database-url <url>]

Serves eight classic games over HTTP. \`backup\` copies the SQLite database, even while it is in use, to a new file.

Options:
  --port <number>       Port to listen on (PORT; default 3000)
  --host <address>      Address to listen on (HOST; default 127.0.0.1)
  --database-url <url>  file:<path> or postgresql://… (DATABASE_URL; default file:./parlour.db)
  --version             Print the version
  --help                Print this help

Other settings, from the environment:
  WORD_LIST             File with hangman's default words (default word-list.txt, if it is there)
  WORD_LIST_LANGUAGE    The language of that file (default en)
  ADMIN_TOKEN           Bearer token that may remove scores, players and groups
  CREATORS              Who may make players, groups, lists and challenges: anyone (default) or admin
  CORS_ORIGINS          Origins that browsers may call from, with commas between (default *)
  RATE_LIMIT            Requests a minute for one address (default 6000; 0 is no limit)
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
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'v' },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [command, backupFile, ...rest] = positionals;
  // The word is left out: it may be a URL with a password.
  if (command !== undefined && command !== 'backup') throw new Error('The only command is backup. See parlour --help');
  if (command && !values.help && (!backupFile || rest.length > 0)) {
    throw new Error('backup takes one file name, as in: parlour backup copy.db');
  }
  return { ...values, ...(backupFile ? { backupFile } : {}) };
}

/** A flag wins over its variable, and an empty variable counts as unset. Throws an error that names a bad setting. */
export function readSettings(environment: Environment, flags: ReturnType<typeof readFlags> = {}): Settings {
  function setting<Value>(
    name: string,
    parse: (text: string) => Value,
    fallback: Value,
    flag?: 'port' | 'host' | 'database-url',
  ) {
    const flagged = flag && flags[flag];
    const text = flagged ?? (environment[name]?.trim() || undefined);
    try {
      return text === undefined ? fallback : parse(text);
    } catch (error) {
      // The value is left out: it may be a password.
      throw new Error(`${flag && flagged !== undefined ? `--${flag}` : name} must be ${(error as Error).message}`, {
        cause: error,
      });
    }
  }

  const settings: Settings = {
    port: setting('PORT', wholeNumber(65535), 3000, 'port'),
    host: setting('HOST', matching(/^[\w.:%-]+$/, 'a host name or address, such as 0.0.0.0'), '127.0.0.1', 'host'),
    databaseUrl: setting('DATABASE_URL', databaseUrl, 'file:./parlour.db', 'database-url'),
    wordList: setting<string | null>('WORD_LIST', String, null),
    wordListLanguage: setting('WORD_LIST_LANGUAGE', language, DEFAULT_LANGUAGE),
    adminToken: setting<string | null>('ADMIN_TOKEN', matching(/^[!-~]+$/, 'ASCII text without spaces'), null),
    creators: setting('CREATORS', creators, 'anyone'),
    corsOrigins: setting('CORS_ORIGINS', origins, '*'),
    rateLimit: setting('RATE_LIMIT', wholeNumber(1_000_000_000), 6000),
    trustProxy: setting('TRUST_PROXY', proxies, false),
    maxStreams: setting('MAX_STREAMS', wholeNumber(1_000_000), 10_000),
    gameTtlDays: setting('GAME_TTL_DAYS', wholeNumber(36_500), 0),
    logLevel: setting('LOG_LEVEL', logLevel, 'info'),
  };
  if (settings.creators === 'admin' && settings.adminToken === null) {
    throw new Error('CREATORS must be anyone, unless ADMIN_TOKEN is set');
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

const databaseUrl = matching(
  /^(file:(?!:memory:)|postgres(ql)?:\/\/)./,
  'file:<path> or postgresql://user:password@host/database',
);

function language(text: string): string {
  try {
    return checkLanguage(text);
  } catch {
    throw new Error('the tag of a language with a known alphabet, such as fr or en-GB');
  }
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
