import { at } from '../../kit/arrays';
import { alphabetOf, lettersOf, masked, soleLetter } from '../../kit/letters';
import type { WordList } from '../../kit/vocabulary';
import { answersOf } from './deck';
import { guessesRevealing } from './progress';
import type { HangmanView } from './types';

/** Two arrays, as an object for each entry would nearly double the index. */
interface Candidates {
  texts: string[];
  /** The guesses that would be right, as places in the alphabet. As character codes they take a sixth of the memory. */
  guesses: string[];
}

interface CandidateIndex {
  byBlankPuzzle: Map<string, Candidates>;
  /** Each letter as the list writes it, with the guesses that reveal it. */
  revealedBy: Map<string, number[]>;
}

export interface CandidateCounts {
  /** How many entries fit the puzzle. */
  fitting: number;
  /** By letter: how many of those have it. */
  having: Map<string, number>;
}

const indexes = new WeakMap<WordList, CandidateIndex>();

/** Counts the entries that could be the answer, given the puzzle, its category and the guesses so far. */
export function countCandidates(list: WordList, view: HangmanView): CandidateCounts {
  const { letters } = alphabetOf(list.language);
  const { byBlankPuzzle, revealedBy } = indexFor(list);
  const revealed = [...revealedBy]
    .filter(([, guesses]) => guesses.some((guess) => view.guessed.includes(at(letters, guess))))
    .map(([letter]) => letter);
  const pattern = patternOf(view.puzzle, revealed);

  const counts = new Uint32Array(letters.length);
  let fitting = 0;
  const { texts = [], guesses = [] } = byBlankPuzzle.get(blankPuzzleOf(view.puzzle, view.category)) ?? {};
  for (const [place, text] of texts.entries()) {
    if (!pattern.test(text) || view.wrongWords.includes(text)) continue;
    fitting++;
    const rightGuesses = at(guesses, place);
    for (let index = 0; index < rightGuesses.length; index++) {
      const guess = rightGuesses.charCodeAt(index);
      counts[guess] = (counts[guess] ?? 0) + 1;
    }
  }
  return { fitting, having: new Map(letters.map((letter, place) => [letter, at(counts, place)])) };
}

/** The blanks and the category: all that a player sees before the first guess. */
function blankPuzzleOf(text: string, category: string | null): string {
  return `${masked(text, () => false)}\n${category ?? ''}`;
}

/** Among texts with the same blanks, matches those that have the shown letters and hide no letter already guessed. */
function patternOf(puzzle: string, revealed: readonly string[]): RegExp {
  const gap = `[^${revealed.join('')}]`;
  const parts = Array.from(withoutMarks(puzzle), (shown) => (shown === '_' ? gap : (soleLetter(shown) ?? '.')));
  return new RegExp(`^${parts.join('')}$`, 'su');
}

/** An accent that Unicode cannot join to its letter is hidden with it, so it has no blank of its own. */
function withoutMarks(text: string): string {
  return text.replace(/\p{M}/gu, '');
}

function indexFor(list: WordList): CandidateIndex {
  let index = indexes.get(list);
  if (!index) {
    index = buildIndex(list);
    indexes.set(list, index);
  }
  return index;
}

function buildIndex(list: WordList): CandidateIndex {
  const alphabet = alphabetOf(list.language);
  const { byBlankPuzzle, revealedBy }: CandidateIndex = { byBlankPuzzle: new Map(), revealedBy: new Map() };
  for (const { text, category } of answersOf(list)) {
    const rightGuesses: number[] = [];
    for (const letter of lettersOf(text)) {
      let guesses = revealedBy.get(letter);
      if (!guesses) {
        guesses = Array.from(guessesRevealing(letter, alphabet), (part) => alphabet.letters.indexOf(part));
        revealedBy.set(letter, guesses);
      }
      for (const guess of guesses) if (!rightGuesses.includes(guess)) rightGuesses.push(guess);
    }
    const blank = blankPuzzleOf(text, category);
    const alike = byBlankPuzzle.get(blank) ?? { texts: [], guesses: [] };
    alike.texts.push(withoutMarks(text));
    alike.guesses.push(String.fromCharCode(...rightGuesses));
    byBlankPuzzle.set(blank, alike);
  }
  return { byBlankPuzzle, revealedBy };
}
