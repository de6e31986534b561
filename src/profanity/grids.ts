import { NOT_BY_CHANCE } from './filler-list';
import { ldnoobwWords, toadWords } from './libraries';
import { RUDE_WORDS } from './list';

const GRID_WORD = /^\p{L}{3,}$/u;

/** A word is as rude without its accents, or with the other Greek sigma. */
function spellings(word: string): string[] {
  const unaccented = word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
  return [word, unaccented].flatMap((spelling) => [spelling, spelling.replaceAll('ς', 'σ')]);
}

function fitForGrids(words: string[]): string[] {
  return words.flatMap((word) => spellings(word.toLowerCase().normalize('NFC'))).filter((word) => GRID_WORD.test(word));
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
  return fitForGrids([...toadWords(language), ...added]);
}

/** Those, and the milder words that a grid should not spell by chance either. */
export function loadUnwantedWords(language: string): string[] {
  const listed = ['nb', 'nn'].includes(language) ? 'no' : language;
  const added = Object.hasOwn(NOT_BY_CHANCE, listed) ? (NOT_BY_CHANCE[listed] ?? []) : [];
  return [...loadRudeWords(language), ...fitForGrids([...ldnoobwWords(listed), ...added])];
}
