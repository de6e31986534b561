import { alphabetOf, lettersOf, masked, soleLetter } from '../letters';
import { at } from '../lists';
import type { WordList } from '../vocabulary';
import { answersOf } from './deck';
import type { HangmanView } from './types';

interface Candidate {
  text: string;
  /** The guesses that would be right, as places in the alphabet. */
  rightGuesses: number[];
}

interface Index {
  byLook: Map<string, Candidate[]>;
  /** Each letter as the list writes it, with the guesses that open it: e for é, and both o and e for œ. */
  openers: Map<string, number[]>;
}

export interface Tally {
  /** How many entries fit the puzzle. */
  fitting: number;
  /** By letter: how many of those have it. */
  having: Map<string, number>;
}

const indexes = new WeakMap<WordList, Index>();

/** Counts the entries that could be the answer, given the puzzle, its category and the guesses so far. */
export function tally(list: WordList, view: HangmanView): Tally {
  const { letters } = alphabetOf(list.language);
  const { byLook, openers } = indexFor(list);
  const opened = [...openers]
    .filter(([, guesses]) => guesses.some((guess) => view.guessed.includes(at(letters, guess))))
    .map(([letter]) => letter);
  const pattern = patternOf(view.puzzle, opened);

  const counts = new Uint32Array(letters.length);
  let fitting = 0;
  for (const { text, rightGuesses } of byLook.get(lookOf(view.puzzle, view.category)) ?? []) {
    if (!pattern.test(text)) continue;
    fitting++;
    for (const guess of rightGuesses) counts[guess] = (counts[guess] ?? 0) + 1;
  }
  return { fitting, having: new Map(letters.map((letter, place) => [letter, at(counts, place)])) };
}

/** What a player sees before the first guess. */
function lookOf(text: string, category: string | null): string {
  return `${masked(text, () => false)}\n${category ?? ''}`;
}

/** Matches the texts of the same look in which a gap holds none of the opened letters. */
function patternOf(puzzle: string, opened: readonly string[]): RegExp {
  const gap = `[^${opened.join('')}]`;
  const parts = Array.from(withoutMarks(puzzle), (shown) => (shown === '_' ? gap : (soleLetter(shown) ?? '.')));
  return new RegExp(`^${parts.join('')}$`, 'su');
}

/** A mark that composes with nothing is hidden with its letter, so it has no place of its own in a puzzle. */
function withoutMarks(text: string): string {
  return text.replace(/\p{M}/gu, '');
}

function indexFor(list: WordList): Index {
  let index = indexes.get(list);
  if (!index) {
    index = buildIndex(list);
    indexes.set(list, index);
  }
  return index;
}

function buildIndex(list: WordList): Index {
  const alphabet = alphabetOf(list.language);
  const { byLook, openers }: Index = { byLook: new Map(), openers: new Map() };
  for (const { text, category } of answersOf(list)) {
    const rightGuesses: number[] = [];
    for (const letter of lettersOf(text)) {
      let guesses = openers.get(letter);
      if (!guesses) {
        guesses = Array.from(alphabet.base(letter) ?? '', (part) => alphabet.letters.indexOf(part));
        openers.set(letter, guesses);
      }
      for (const guess of guesses) if (!rightGuesses.includes(guess)) rightGuesses.push(guess);
    }
    const look = lookOf(text, category);
    const alike = byLook.get(look) ?? [];
    alike.push({ text: withoutMarks(text), rightGuesses });
    byLook.set(look, alike);
  }
  return { byLook, openers };
}
