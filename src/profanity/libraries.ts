import { createRequire } from 'node:module';
import type * as ProfanityLibrary from '@2toad/profanity';

// Each list is loaded on first use, so that start-up stays quick.
const load = createRequire(__filename);

/** The languages of LDNOOBW that the games have an alphabet for. Its Hindi is in Latin letters. */
const LDNOOBW_LANGUAGES = new Set('ar cs da de en eo es fi fr hu it ja ko nl no pl pt ru sv tr'.split(' '));
/** These read as machine translations: they hold "horse", "mother" and "login", and lack the real swear words. */
const MISTRANSLATED_IN_TOAD = new Set(['ar', 'hi', 'ja', 'ko']);

export function toadWords(language: string): string[] {
  if (MISTRANSLATED_IN_TOAD.has(language)) return [];
  const { profaneWords } = load('@2toad/profanity') as typeof ProfanityLibrary;
  return profaneWords.get(language) ?? [];
}

/** From the List of Dirty, Naughty, Obscene, and Otherwise Bad Words. */
export function ldnoobwWords(language: string): string[] {
  return LDNOOBW_LANGUAGES.has(language) ? (load(`naughty-words/${language}.json`) as string[]) : [];
}
