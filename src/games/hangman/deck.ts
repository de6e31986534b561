import { invalidSetup } from '../../refusal';
import { foreignLetters, lettersOf } from '../letters';
import { at, range } from '../lists';
import type { Random } from '../random';
import type { WordEntry, WordList } from '../vocabulary';
import { permuted } from './permutation';
import type { HangmanDeck } from './types';

const answersByList = new WeakMap<WordList, WordEntry[]>();

/** The entries that can be won, each text once. */
export function answersOf(list: WordList): WordEntry[] {
  let answers = answersByList.get(list);
  if (!answers) {
    answers = [...new Map(list.entries.map((entry) => [entry.text, entry])).values()].filter(
      ({ text }) => lettersOf(text).length > 0 && foreignLetters(text, list.language).length === 0,
    );
    answersByList.set(list, answers);
  }
  return answers;
}

/** A deck at its first card, or the given one at its next. */
export function advance(deck: HangmanDeck | null, random: Random): HangmanDeck {
  if (deck) return { key: deck.key, position: deck.position + 1 };
  const key = Buffer.from(range(16).map(() => random.below(256))).toString('base64url');
  return { key, position: 0 };
}

/**
 * A series goes round one order, whoever wins or loses. So a streak repeats nothing until the list is used up, wherever
 * it began, and everyone with the same seed meets the same answers.
 */
export function entryAt({ key, position }: HangmanDeck, list: WordList): WordEntry {
  const answers = answersOf(list);
  if (answers.length === 0) {
    throw invalidSetup(
      'That word list has nothing that can be guessed, so choose another list.',
      `This word list has no entry in the "${list.language}" alphabet. Use another.`,
    );
  }
  return at(answers, permuted(position % answers.length, answers.length, key));
}
