import { at, range } from '../../kit/arrays';
import { foreignLetters, lettersOf } from '../../kit/letters';
import { phrase } from '../../kit/message';
import type { Random } from '../../kit/random';
import { invalidSetup } from '../../kit/refusal';
import type { WordEntry, WordList } from '../../kit/vocabulary';
import { permuted } from './permutation';
import type { HangmanDeck } from './types';

export const DAILY_ROUNDS = 5;

const answersByList = new WeakMap<WordList, WordEntry[]>();

/** The entries that can be won, each text once. */
export function answersOf(list: WordList): WordEntry[] {
  let answers = answersByList.get(list);
  if (!answers) {
    answers = [...new Map(list.entries.map((entry) => [entry.text, entry])).values()].filter(({ text }) =>
      canBeWon(text, list),
    );
    answersByList.set(list, answers);
  }
  return answers;
}

/** Stops at `limit`, so that it is quick on a list of any length. */
export function countAnswers(list: WordList, limit: number): number {
  const answers = new Set<string>();
  for (const { text } of list.entries) {
    if (canBeWon(text, list) && answers.add(text).size === limit) break;
  }
  return answers.size;
}

function canBeWon(text: string, { language }: WordList): boolean {
  return lettersOf(text).length > 0 && foreignLetters(text, language).length === 0;
}

/** Moves on to the deck's next entry, or starts a newly shuffled deck if there is none. */
export function advanceDeck(deck: HangmanDeck | null, random: Random): HangmanDeck {
  if (deck) return { ...deck, position: deck.position + 1 };
  const key = Buffer.from(range(16).map(() => random.below(256))).toString('base64url');
  return { key, position: 0 };
}

/**
 * All rounds of a series follow one shuffled order, whether they are won or lost. So no answer repeats until the list
 * is used up, and everyone with the same seed gets the same answers.
 */
export function entryAt(deck: HangmanDeck, list: WordList): WordEntry {
  const answers = answersOf(list);
  if (answers.length === 0) {
    throw invalidSetup(
      phrase('hangman.nothingToGuess'),
      `This word list has no entry in the "${list.language}" alphabet. Use another.`,
    );
  }
  return at(answers, permuted(placeInOrder(deck, answers.length), answers.length, deck.key));
}

/** Each half of the order is reshuffled by itself, so a word from the end of one pass cannot begin the next. */
function placeInOrder({ key, position, reshuffles }: HangmanDeck, size: number): number {
  const [place, half] = [position % size, Math.floor(size / 2)];
  // With shorter halves, a word could come twice in one day.
  if (!reshuffles || half < DAILY_ROUNDS - 1) return place;
  const [start, length] = place < half ? [0, half] : [half, size - half];
  return start + permuted(place - start, length, `${key} ${Math.floor(position / size)}`);
}
