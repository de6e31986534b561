import { isDeepStrictEqual } from 'node:util';
import { at } from '../../kit/arrays';
import type { Cell } from '../../kit/grid';
import { alphabetOf, isSpellingOf, lettersOf, normalizeText } from '../../kit/letters';
import { phrase } from '../../kit/message';
import { invalidField, Refusal } from '../../kit/refusal';
import type { Dictionary } from '../../kit/vocabulary';
import { headingsFor, lineBetween, linesSpelling, squaresOf, type Line, type Squares } from './lines';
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

/** The first place where a listed word lies, in a direction that the puzzle allows. */
export function placeOf(
  { grid, language, backwards }: Pick<WordSearchState, 'grid' | 'language' | 'backwards'>,
  word: string,
): WordSearchFind {
  const allowed = headingsFor({ diagonals: true, backwards }).map(({ direction }) => direction);
  const lines = linesSpelling(squaresOf(grid), lettersOf(word), alphabetOf(language));
  const { direction, from, to } = at(
    lines.filter((line) => allowed.includes(line.direction)),
    0,
  );
  return { word, direction, from, to, listed: true };
}

/** A guess without its accents, spaces and punctuation, by which a repeat is recognised. */
export function guessKeyOf({ language }: WordSearchState, text: string): string {
  return alphabetOf(language).fold(lettersOf(text));
}

export function judgeGuess(
  state: WordSearchState,
  { word, from, to, allowSlip = false }: WordSearchMove,
  dictionary: Dictionary,
): Verdict {
  if (word !== undefined && !from && !to) return judgeWord(state, normalizeText(word, state.language), dictionary);
  if (word === undefined && from && to) return judgeLine(state, from, to, allowSlip, dictionary);
  const faulty = word !== undefined || (!from && !to) ? '/word' : from ? '/to' : '/from';
  throw invalidField(faulty, 'Send either "word", or both "from" and "to".', phrase('wordSearch.wordOrLine'));
}

function judgeWord(state: WordSearchState, text: string, dictionary: Dictionary): Verdict {
  const letters = lettersOf(text);
  if (letters.length === 0) {
    throw new Refusal('illegal-move', phrase('wordSearch.noLetters'), {
      detail: 'A guess needs letters: send a word that you can see.',
    });
  }

  const alike = state.words.filter((word) => isSpellingOf(text, word, state.language));
  if (alike.length === 0) {
    if (isRepeat(state, text)) throw repeated(text);
    const lines = linesSpelling(squaresOf(state.grid), letters, alphabetOf(state.language));
    return { text, find: lines.map((line) => unlistedFind(state, text, line, dictionary)).find(Boolean) ?? null };
  }

  const listed = closestUnfound(state, alike, text);
  if (listed === undefined) throw repeated(text);
  if (state.showWords) {
    throw new Refusal('illegal-move', phrase('wordSearch.markIt'), {
      detail: `Show where "${listed}" is: send "from" and "to", each with "row" and "col".`,
    });
  }
  return { text: listed, find: placeOf(state, listed) };
}

function judgeLine(state: WordSearchState, from: Cell, to: Cell, allowSlip: boolean, dictionary: Dictionary): Verdict {
  const squares = squaresOf(state.grid);
  if (!isOnGrid(squares, from) || !isOnGrid(squares, to)) {
    const [lastRow, lastCol] = [squares.length - 1, at(squares, 0).length - 1];
    throw new Refusal('illegal-move', phrase('wordSearch.offGrid'), {
      detail: `Stay on the grid: rows go from 0 to ${lastRow}, columns from 0 to ${lastCol}.`,
    });
  }
  const [line, reversed] = [lineBetween(squares, from, to), lineBetween(squares, to, from)];
  if (!line || !reversed) {
    throw new Refusal('illegal-move', phrase('wordSearch.notStraight'), {
      detail: '"from" and "to" must be different squares in one row, column or diagonal.',
    });
  }

  // Whoever marks a word from its last letter has seen it, so a line is read both ways.
  const readings = [line, reversed];
  // A line that misses a listed word by one square means that word, even if it spells a bonus word.
  const slips = allowSlip && listedAlong(state, readings) === undefined ? slipsOf(squares, from, to) : [];
  const listed = [...readings, ...slips].map((reading) => listedFind(state, reading)).find(Boolean);
  // Marking "dog" twice is a slip, and not a way to find "god".
  const isRetraced = state.found.some((find) => isDeepStrictEqual([find.from, find.to], [from, to]));
  const fresh = isRetraced ? [] : readings.filter((reading) => !isRepeat(state, textOf(reading)));
  const find =
    listed ?? fresh.map((reading) => unlistedFind(state, textOf(reading), reading, dictionary)).find(Boolean);
  if (find) return { text: find.word, find };

  const repeat = readings.map(textOf).find((text) => isRepeat(state, text)) ?? listedAlong(state, slips);
  if (repeat !== undefined) throw repeated(repeat);
  return { text: textOf(line), find: null };
}

/** A listed word, found or not, that one of the lines spells. */
function listedAlong(state: WordSearchState, lines: Line[]): string | undefined {
  const keys = lines.map((line) => guessKeyOf(state, textOf(line)));
  return state.words.find((word) => keys.includes(guessKeyOf(state, word)));
}

/** The lines that are one square longer or shorter at one end, each read both ways. */
function slipsOf(squares: Squares, from: Cell, to: Cell): Line[] {
  const [down, across] = [Math.sign(to.row - from.row), Math.sign(to.col - from.col)];
  const moved = ({ row, col }: Cell, by: number) => ({ row: row + by * down, col: col + by * across });
  return [1, -1]
    .flatMap((by) => [
      { start: from, end: moved(to, by) },
      { start: moved(from, by), end: to },
    ])
    .filter(({ start, end }) => isOnGrid(squares, start) && isOnGrid(squares, end))
    .flatMap(({ start, end }) => [lineBetween(squares, start, end), lineBetween(squares, end, start)])
    .filter((line) => line !== null);
}

function isOnGrid(squares: Squares, { row, col }: Cell): boolean {
  return squares[row]?.[col] !== undefined;
}

function textOf({ letters }: Line): string {
  return letters.join('');
}

/** Of listed words that are alike, such as "côte" and "côté" or "its" and "it's", the one that a guess is nearest to. */
function closestUnfound(state: WordSearchState, alike: string[], text: string): string | undefined {
  const unfound = alike.filter((word) => !isFound(state, word));
  const spelling = lettersOf(text).join('');
  return (
    unfound.find((word) => word === text) ?? unfound.find((word) => lettersOf(word).join('') === spelling) ?? unfound[0]
  );
}

function listedFind(state: WordSearchState, line: Line): WordSearchFind | null {
  const key = guessKeyOf(state, textOf(line));
  const alike = state.words.filter((word) => guessKeyOf(state, word) === key);
  const word = closestUnfound(state, alike, textOf(line));
  const { direction, from, to } = line;
  return word === undefined ? null : { word, direction, from, to, listed: true };
}

function unlistedFind(state: WordSearchState, text: string, line: Line, dictionary: Dictionary): WordSearchFind | null {
  const { direction, from, to, letters } = line;
  if (letters.length < MIN_UNLISTED_LENGTH) return null;
  const spellings = [textOf(line), lettersOf(text).join(''), guessKeyOf(state, text)];
  const word = spellings.find((spelling) => dictionary.has(spelling, state.language));
  return word === undefined ? null : { word, direction, from, to, listed: false };
}

function isRepeat(state: WordSearchState, text: string): boolean {
  const key = guessKeyOf(state, text);
  return state.missed.includes(key) || state.found.some(({ word }) => guessKeyOf(state, word) === key);
}

function repeated(word: string): Refusal {
  return new Refusal('already-guessed', phrase('wordSearch.repeated'), {
    detail: `You have already guessed "${word}". Look for another word.`,
  });
}
