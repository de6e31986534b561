import { parseArgs } from 'node:util';
import { checkLanguage, DEFAULT_LANGUAGE } from './games/letters';

export interface Settings {
  port: number;
  host: string;
  databaseUrl: string;
  wordList: string | null;
  wordListLanguage: string;
  adminToken: string | null;
  corsOrigins: '*' | string[];
  logLevel: string;
}

type Environment = Record<string, string | undefined>;

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'];

export const USAGE = `Usage: parlour [options]

Serves eight classic games over HTTP.

Options:
  --port <number>       Port to listen on (PORT; default 3000)
  --host <address>      Address to listen on (HOST; default 127.0.0.1)
  --database-url <url>  Where games are kept (DATABASE_URL; default file:./parlour.db)
  --version             Print the version
  --help                Print this help

Other settings, from the environment:
  WORD_LIST             File with hangman's default words (default word-list.txt, if it is there)
  WORD_LIST_LANGUAGE    The language of that file (default en)
  ADMIN_TOKEN           Bearer token that may remove leaderboard entries
  CORS_ORIGINS          Origins that browsers may call from, with commas between (default *)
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
  return parseArgs({ args, options }).values;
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

  return {
    port: setting('PORT', wholeNumber(65535), 3000, 'port'),
    host: setting('HOST', matching(/^[\w.:%-]+$/, 'a host name or address, such as 0.0.0.0'), '127.0.0.1', 'host'),
    databaseUrl: setting('DATABASE_URL', databaseUrl, 'file:./parlour.db', 'database-url'),
    wordList: setting<string | null>('WORD_LIST', String, null),
    wordListLanguage: setting('WORD_LIST_LANGUAGE', language, DEFAULT_LANGUAGE),
    adminToken: setting<string | null>('ADMIN_TOKEN', matching(/^[!-~]+$/, 'ASCII text without spaces'), null),
    corsOrigins: setting('CORS_ORIGINS', origins, '*'),
    logLevel: setting('LOG_LEVEL', logLevel, 'info'),
  };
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

const databaseUrl = matching(/^file:(?!:memory:)./, 'file:<path>, such as file:./parlour.db');

function language(text: string): string {
  try {
    return checkLanguage(text);
  } catch {
    throw new Error('the tag of a language with a known alphabet, such as fr or en-GB');
  }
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
