import { invalidField, Refusal } from '../../refusal';
import type { Cell } from '../grid';
import { alphabetOf, lettersOf, normalizeText } from '../letters';
import { at } from '../arrays';
import type { Dictionary } from '../vocabulary';
import { lineBetween, linesSpelling, squaresOf, type Line } from './lines';
import type { WordSearchFind, WordSearchMove, WordSearchState } from './types';

const MIN_UNLISTED_LENGTH = 3;

/** Sending this as the word shows the game, and does not count as a guess. */
export const SHOW_PUZZLE = 'show-puzzle';

export interface Verdict {
  /** What was guessed. */
  text: string;
  /** Null for a wrong guess. */
  find: WordSearchFind | null;
}

export function isFound({ found }: WordSearchState, word: string): boolean {
  return found.some((find) => find.listed && find.word === word);
}

/** The first place where a listed word lies. */
export function placeOf({ grid, language }: Pick<WordSearchState, 'grid' | 'language'>, word: string): WordSearchFind {
  const { direction, from, to } = at(linesSpelling(squaresOf(grid), lettersOf(word), alphabetOf(language)), 0);
  return { word, direction, from, to, listed: true };
}

/** A guess without its accents, spaces and punctuation, by which a repeat is recognised. */
export function guessKeyOf({ language }: WordSearchState, text: string): string {
  return alphabetOf(language).fold(lettersOf(text));
}

export function judgeGuess(
  state: WordSearchState,
  { word, from, to }: WordSearchMove,
  dictionary: Dictionary,
): Verdict {
  if (word !== undefined && !from && !to) return judgeWord(state, normalizeText(word, state.language), dictionary);
  if (word === undefined && from && to) return judgeLine(state, from, to, dictionary);
  const faulty = word !== undefined || (!from && !to) ? '/word' : from ? '/to' : '/from';
  throw invalidField(
    faulty,
    'Send either "word", or both "from" and "to".',
    'Either name a word, or mark its first and last letters.',
  );
}

function judgeWord(state: WordSearchState, text: string, dictionary: Dictionary): Verdict {
  const letters = lettersOf(text);
  if (letters.length === 0) {
    throw new Refusal('illegal-move', 'A guess needs letters, so try a word that you can see.', {
      detail: 'A guess needs letters: send a word that you can see.',
    });
  }

  const listed = listedWord(state, letters);
  if (listed === undefined) {
    return judgeUnlisted(
      state,
      text,
      linesSpelling(squaresOf(state.grid), letters, alphabetOf(state.language)),
      dictionary,
    );
  }
  if (state.showWords && !isFound(state, listed)) {
    throw new Refusal('illegal-move', 'Show where that word is by marking its first and last letters.', {
      detail: `Show where "${listed}" is: send "from" and "to", each with "row" and "col".`,
    });
  }
  return findListed(state, listed, placeOf(state, listed));
}

function judgeLine(state: WordSearchState, from: Cell, to: Cell, dictionary: Dictionary): Verdict {
  const squares = squaresOf(state.grid);
  if ([from, to].some(({ row, col }) => squares[row]?.[col] === undefined)) {
    const [lastRow, lastCol] = [squares.length - 1, at(squares, 0).length - 1];
    throw new Refusal('illegal-move', 'Both ends of the word must be on the grid.', {
      detail: `Stay on the grid: rows go from 0 to ${lastRow}, columns from 0 to ${lastCol}.`,
    });
  }
  const [line, reversed] = [lineBetween(squares, from, to), lineBetween(squares, to, from)];
  if (!line || !reversed) {
    throw new Refusal('illegal-move', 'Pick two different squares in a straight line: across, down or on a slant.', {
      detail: '"from" and "to" must be different squares in one row, column or diagonal.',
    });
  }

  const listed = listedWord(state, line.letters);
  if (listed !== undefined) return findListed(state, listed, line);
  // Whoever marks a listed word from its last letter has seen it, so that is never a wrong guess.
  const backwards = listedWord(state, reversed.letters);
  if (backwards !== undefined && !isFound(state, backwards)) return findListed(state, backwards, reversed);
  const verdict = judgeUnlisted(state, line.letters.join(''), [line], dictionary);
  if (backwards !== undefined && !verdict.find) throw repeated(backwards);
  return verdict;
}

/** The listed word that these letters stand for. Accents decide only between such pairs as "côte" and "côté". */
function listedWord(state: WordSearchState, letters: string[]): string | undefined {
  const spelling = letters.join('');
  const key = guessKeyOf(state, spelling);
  const alike = state.words.filter((word) => guessKeyOf(state, word) === key);
  const unfound = alike.filter((word) => !isFound(state, word));
  const choices = unfound.length > 0 ? unfound : alike;
  return choices.find((word) => lettersOf(word).join('') === spelling) ?? choices[0];
}

function findListed(state: WordSearchState, word: string, { direction, from, to }: Omit<Line, 'letters'>): Verdict {
  if (isFound(state, word)) throw repeated(word);
  return { text: word, find: { word, direction, from, to, listed: true } };
}

function judgeUnlisted(state: WordSearchState, text: string, lines: Line[], dictionary: Dictionary): Verdict {
  const key = guessKeyOf(state, text);
  if (state.missed.includes(key) || state.found.some(({ word }) => guessKeyOf(state, word) === key))
    throw repeated(text);

  for (const { direction, from, to, letters } of lines) {
    if (letters.length < MIN_UNLISTED_LENGTH) continue;
    const spellings = [letters.join(''), lettersOf(text).join(''), key];
    const word = spellings.find((spelling) => dictionary.has(spelling, state.language));
    if (word !== undefined) return { text, find: { word, direction, from, to, listed: false } };
  }
  return { text, find: null };
}

function repeated(word: string): Refusal {
  return new Refusal('already-guessed', 'You have already guessed that word, so look for another.', {
    detail: `You have already guessed "${word}". Look for another word.`,
  });
}
