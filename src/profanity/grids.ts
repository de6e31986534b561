import { RUDE_WORDS } from './list';
import { libraryWords } from './profanity-library';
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
  const added = RUDE_WORDS.filter(({ languages }) => languages.includes(language)).flatMap(
    ({ anywhereInNames = [], wholeInNames = [], gridsOnly = [] }) => [
      ...anywhereInNames,
      ...wholeInNames,
      ...gridsOnly,
    ],
  );
  return [...libraryWords(language), ...added]
    .flatMap((word) => spellings(word.toLowerCase().normalize('NFC')))
    .filter((word) => GRID_WORD.test(word));
}
