import { at } from '../../kit/arrays';
import {
  alphabetOf,
  foreignLetters,
  isSpellingOf,
  lettersOf,
  normalizeText,
  plainLanguage,
  soleLetter,
} from '../../kit/letters';
import { phrase, type Message } from '../../kit/message';
import { invalidField, Refusal } from '../../kit/refusal';
import type { Step } from '../../kit/rules';
import { guessesLeft, isShown, isSolved, placesOf, summary } from './progress';
import type { HangmanGuess, HangmanState, HangmanTypes } from './types';

export function playGuess(before: HangmanState, { letter, word }: HangmanGuess): Step<HangmanTypes> {
  if (letter && word === undefined) return guessLetter(before, letter);
  if (!letter && word !== undefined) return { ...guessWord(before, word), move: { letter: '', word } };
  throw invalidField(letter ? '/word' : '/letter', 'Send either "letter" or "word".', phrase('hangman.letterOrWord'));
}

function guessLetter(before: HangmanState, text: string): Step<HangmanTypes> {
  const letter = readLetter(before, text);
  const state = { ...before, guessed: [...before.guessed, letter] };
  const count = placesOf(state, letter);
  const message = count > 0 ? cheer(state) : regret(state, 'hangman.wrongLetter', letter);
  return { state, result: { letter, correct: count > 0, count }, message };
}

function guessWord(before: HangmanState, text: string): Step<HangmanTypes> {
  const word = readWord(before, text);
  if (isSpellingOf(word, before.answer, before.language)) {
    const state = { ...before, guessedWhole: true };
    const count = lettersOf(before.answer).filter((letter) => !isShown(before, letter)).length;
    return { state, result: { letter: '', word: before.answer, correct: true, count }, message: cheer(state) };
  }
  if (before.wrongWords.some((wrong) => isSpellingOf(word, wrong, before.language))) {
    throw new Refusal('already-guessed', phrase('hangman.repeatedWord'), {
      detail: `You have already guessed "${word}". Try another word, or a letter.`,
    });
  }
  const state = { ...before, wrongWords: [...before.wrongWords, word] };
  const message = regret(state, 'hangman.wrongWord', word);
  return { state, result: { letter: '', word, correct: false, count: 0 }, message };
}

function cheer(state: HangmanState): Message {
  const words = phrase('hangman.right');
  return isSolved(state) ? [words, summary(state)] : words;
}

function regret(state: HangmanState, key: 'hangman.wrongLetter' | 'hangman.wrongWord', guess: string): Message {
  const isLost = guessesLeft(state) === 0;
  const words = phrase(key, { guess, isLost });
  return isLost ? [words, summary(state)] : words;
}

/** The letter of the alphabet that a guess stands for. */
function readLetter(state: HangmanState, text: string): string {
  const alphabet = alphabetOf(state.language);
  const letter = soleLetter(normalizeText(text, state.language));
  const parts = Array.from(letter === null ? '' : alphabet.keysFor(letter));
  if (parts.length === 0) {
    throw new Refusal('illegal-move', phrase('hangman.notOneLetter', { language: plainLanguage(state.language) }), {
      detail: `Guess one letter at a time, from these: ${alphabet.letters.join(' ')}.`,
    });
  }
  const guess = parts.find((part) => !state.guessed.includes(part));
  if (guess === undefined) {
    throw new Refusal('already-guessed', phrase('hangman.repeatedLetter', { letter: at(parts, 0) }), {
      detail: `You have already guessed '${parts[0]}'. Try another letter.`,
    });
  }
  return guess;
}

function readWord({ language }: HangmanState, text: string): string {
  const word = normalizeText(text.replace(/\p{Cf}/gu, ''), language);
  if (lettersOf(word).length > 0 && foreignLetters(word, language).length === 0) return word;
  throw new Refusal('illegal-move', phrase('hangman.foreignGuess', { language: plainLanguage(language) }), {
    detail: `A "word" needs letters, all from these: ${alphabetOf(language).letters.join(' ')}.`,
  });
}
