import { alphabetOf, lettersOf, type Alphabet } from '../../kit/letters';
import { phrase, type Message, type Phrase } from '../../kit/message';
import type { HangmanState } from './types';

/** One for each piece of the figure: head, body, two arms and two legs. */
export const MAX_WRONG_GUESSES = 6;

/** The guesses that each reveal a letter of an answer: e for é, and both o and e for œ. */
export function guessesRevealing(letter: string, alphabet: Alphabet): string {
  return alphabet.keysFor(letter) + alphabet.alternativesTo(letter);
}

function reveals({ language }: HangmanState, guess: string, letter: string): boolean {
  return guessesRevealing(letter, alphabetOf(language)).includes(guess);
}

export function placesOf(state: HangmanState, guess: string): number {
  return lettersOf(state.answer).filter((letter) => reveals(state, guess, letter)).length;
}

export function isShown(state: HangmanState, letter: string): boolean {
  return state.guessedWhole || state.guessed.some((guess) => reveals(state, guess, letter));
}

export function isSolved(state: HangmanState): boolean {
  return lettersOf(state.answer).every((letter) => isShown(state, letter));
}

export function guessesLeft(state: HangmanState): number {
  const wrongLetters = state.guessed.filter((guess) => placesOf(state, guess) === 0);
  return MAX_WRONG_GUESSES - wrongLetters.length - state.wrongWords.length;
}

export function streak(state: HangmanState): number {
  return state.solvedBefore + (isSolved(state) ? 1 : 0);
}

export function carriesOn(state: HangmanState): boolean {
  return state.roundsLeft === null ? isSolved(state) : state.roundsLeft > 0;
}

/** Which word of how many this is. Null in a streak, which has no set length. */
export function placeInSeries({
  wordNumber,
  roundsLeft,
}: Pick<HangmanState, 'wordNumber' | 'roundsLeft'>): { number: number; total: number } | null {
  return wordNumber === null || roundsLeft === null ? null : { number: wordNumber, total: wordNumber + roundsLeft };
}

export function summary(state: HangmanState): Message {
  return [phrase('hangman.answer', { answer: state.written ?? state.answer }), progressOf(state)];
}

function progressOf(state: HangmanState): Phrase {
  const { wordNumber, roundsLeft } = state;
  const solved = streak(state);
  if (wordNumber === null || roundsLeft === null) return phrase('hangman.streak', { solved });
  if (roundsLeft === 0) return phrase('hangman.seriesOver', { solved, total: wordNumber });
  return phrase('hangman.seriesSoFar', { solved, roundsLeft });
}
