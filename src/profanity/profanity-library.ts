import { createRequire } from 'node:module';
import type * as ProfanityLibrary from '@2toad/profanity';

const load = createRequire(__filename);

/** The library is loaded on first use, so that start-up stays quick. */
export function libraryWords(language: string): string[] {
  const { profaneWords } = load('@2toad/profanity') as typeof ProfanityLibrary;
  return profaneWords.get(language) ?? [];
}
