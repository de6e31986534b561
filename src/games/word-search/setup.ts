import { at } from '../../kit/arrays';
import {
  alphabetOf,
  checkLanguage,
  DEFAULT_LANGUAGE,
  lettersOf,
  normalizeText,
  rowOf,
  tidyText,
} from '../../kit/letters';
import { phrase } from '../../kit/message';
import { invalidSetup } from '../../kit/refusal';
import { linesSpelling, MAX_SIZE, MIN_WORD_LENGTH, squaresOf } from './lines';
import type { WordSearchOptions, WordSearchPuzzle, WordSearchRequest, WordSearchSetup } from './types';
import { quoted } from './wording';

/** The `classic` preset: twelve words from C++. */
const CLASSIC: WordSearchPuzzle = {
  grid: [
    'sfsueslcc',
    'uelselihw',
    'llatnduah',
    'pepagourt',
    'srfonutal',
    'uioliblcf',
    'liifrleto',
    'pcinteger',
    'coutstnri',
  ],
  words: [
    'character',
    'cin',
    'cout',
    'cplusplus',
    'double',
    'else',
    'float',
    'for',
    'if',
    'integer',
    'string',
    'while',
  ],
  language: 'en',
  category: null,
};

export const DEFAULTS = { size: 9, wordList: 'everything', wordCount: 12 };

export function setUp(request: WordSearchRequest): WordSearchSetup {
  const { preset, grid, words, showWords = false, clues = false } = request;
  const language = request.language === undefined ? null : checkLanguage(request.language);
  if (!preset && !grid && !words) {
    const { size = null, wordList = DEFAULTS.wordList, wordCount = null } = request;
    const { allWords = false, diagonals = true, backwards = true } = request;
    const hiding = { size, wordList, wordCount, allWords, diagonals, backwards };
    return { source: 'list', ...hiding, showWords, clues, language, placedAround: 'all' };
  }
  if (preset && (grid ?? words)) {
    throw invalidSetup(phrase('wordSearch.presetAndGrid'), 'Send either "preset", or "grid" and "words", not both.');
  }

  const puzzle = preset ? CLASSIC : givenPuzzle(request, language ?? DEFAULT_LANGUAGE);
  const setup = { source: preset ?? 'grid', puzzle, showWords, clues } as const;
  const [asked, inForce] = [{ ...request, language }, optionsOf(setup, puzzle)];
  const clashes = (['size', 'wordList', 'wordCount', 'allWords', 'diagonals', 'backwards', 'language'] as const).filter(
    (name) => (asked[name] ?? inForce[name]) !== inForce[name],
  );
  if (clashes.length > 0) {
    throw invalidSetup(
      phrase('wordSearch.fixedGrid'),
      `A ready-made grid cannot be changed. Leave out ${quoted(clashes)}.`,
    );
  }
  return setup;
}

export function optionsOf(setup: WordSearchSetup, { grid, words, language }: WordSearchPuzzle): WordSearchOptions {
  return {
    size: Math.max(grid.length, lettersOf(at(grid, 0)).length),
    wordList: setup.source === 'list' ? setup.wordList : null,
    wordCount: words.length,
    allWords: setup.source === 'list' && setup.allWords,
    diagonals: setup.source !== 'list' || setup.diagonals,
    backwards: setup.source !== 'list' || setup.backwards,
    clues: setup.clues,
    showWords: setup.showWords,
    preset: setup.source === 'classic' ? 'classic' : null,
    language,
  };
}

export function isStandard(setup: WordSearchSetup): boolean {
  return (
    setup.source === 'list' &&
    (setup.size ?? DEFAULTS.size) === DEFAULTS.size &&
    (setup.wordCount ?? DEFAULTS.wordCount) === DEFAULTS.wordCount &&
    !setup.allWords &&
    setup.diagonals &&
    setup.backwards &&
    !setup.clues &&
    !setup.showWords
  );
}

function givenPuzzle({ grid, words }: WordSearchRequest, language: string): WordSearchPuzzle {
  if (!grid) {
    throw invalidSetup(
      phrase('wordSearch.noGrid'),
      '"words" needs a "grid". To have a grid made, upload the words as a list and send its "wordList".',
    );
  }
  if (!words?.length) {
    throw invalidSetup(phrase('wordSearch.noWords'), 'A "grid" needs "words": at least one word to find in it.');
  }
  const rows = checkGrid(grid, language);
  const checked = checkWords(words, rows, language);
  const written = checked.map((word) => tidyText(words.find((each) => normalizeText(each, language) === word) ?? word));
  const hasCapitals = written.some((word) => !checked.includes(word));
  return { grid: rows, words: checked, ...(hasCapitals && { written }), language, category: null };
}

function checkGrid(grid: string[], language: string): string[] {
  const rows = grid.map((text, row) => {
    const tidied = normalizeText(text, language);
    if (/(?![ー\u200c])(?:[^\p{L}\p{M} ]|\p{Lm})/u.test(tidied)) {
      throw invalidSetup(phrase('wordSearch.onlyLetters'), `Row ${row} of the "grid" must hold only letters.`);
    }
    return lettersOf(tidied);
  });
  const width = rows[0]?.length ?? 0;
  const uneven = rows.findIndex((row) => row.length !== width);
  if (uneven >= 0) {
    throw invalidSetup(
      phrase('wordSearch.unevenRows'),
      `Row ${uneven} of the "grid" must be as long as row 0, which has ${width}.`,
    );
  }
  if (width === 0 || Math.max(width, rows.length) > MAX_SIZE) {
    throw invalidSetup(
      phrase('wordSearch.gridSize', { most: MAX_SIZE }),
      `A "grid" has 1 to ${MAX_SIZE} rows of 1 to ${MAX_SIZE} letters.`,
    );
  }
  return rows.map(rowOf);
}

function checkWords(texts: string[], grid: string[], language: string): string[] {
  const tidied = texts.map((text) => normalizeText(text, language));
  const short = tidied.filter((word) => lettersOf(word).length < MIN_WORD_LENGTH);
  if (short.length > 0) {
    throw invalidSetup(
      phrase('wordSearch.shortWord', { shortest: MIN_WORD_LENGTH }),
      `A word needs at least ${MIN_WORD_LENGTH} letters. Leave out ${quoted(short)}.`,
    );
  }

  // "ice cream" and "icecream" are one word in a grid.
  const spellings = tidied.map((word) => lettersOf(word).join(''));
  const words = tidied.filter((_, index) => spellings.indexOf(at(spellings, index)) === index);
  const squares = squaresOf(grid);
  const absent = words.filter((word) => linesSpelling(squares, lettersOf(word), alphabetOf(language)).length === 0);
  if (absent.length > 0) {
    throw invalidSetup(
      phrase('wordSearch.absentWord'),
      `Every word must lie in a straight line in the "grid", and these do not: ${quoted(absent)}.`,
    );
  }
  return words;
}
