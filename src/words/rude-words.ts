import { createRequire } from 'node:module';
import type * as ProfanityLibrary from '@2toad/profanity';
import { MORE_RUDE_WORDS } from './lists/rude';

const load = createRequire(__filename);
const GRID_WORD = /^\p{L}{3,}$/u;

/** A word is as rude without its accents, or with the other Greek sigma. */
function spellings(word: string): string[] {
  const unaccented = word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
  return [word, unaccented].flatMap((spelling) => [spelling, spelling.replaceAll('ς', 'σ')]);
}

/** One language's rude words that a grid could spell; none if the language is unknown. */
export function loadRudeWords(language: string): string[] {
  const { profaneWords } = load('@2toad/profanity') as typeof ProfanityLibrary;
  return [...(profaneWords.get(language) ?? []), ...(MORE_RUDE_WORDS.get(language)?.split(/\s+/) ?? [])]
    .flatMap((word) => spellings(word.toLowerCase().normalize('NFC')))
    .filter((word) => GRID_WORD.test(word));
}
