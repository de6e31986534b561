import { invalidSetup, Refusal } from '../../refusal';
import {
  alphabetOf,
  checkListLanguage,
  DEFAULT_LANGUAGE,
  languageName,
  lettersOf,
  masked,
  normalizeText,
  soleLetter,
} from '../letters';
import type { DealContext, Rules } from '../rules';
import { counted } from '../wording';
import { adviser } from './adviser';
import { advanceDeck, answersOf, entryAt } from './deck';
import { drawing } from './drawing';
import { setUp } from './setup';
import type { HangmanSetup, HangmanState, HangmanTypes } from './types';

/** One for each piece of the figure: head, body, two arms and two legs. */
const MAX_WRONG_GUESSES = 6;
const DAILY_ROUNDS = 5;

/** Whether a guess reveals a letter of the answer. A joined letter such as œ is revealed by either of its parts. */
function reveals({ language }: HangmanState, guess: string, letter: string): boolean {
  return alphabetOf(language).base(letter)?.includes(guess) ?? false;
}

function placesOf(state: HangmanState, guess: string): number {
  return lettersOf(state.answer).filter((letter) => reveals(state, guess, letter)).length;
}

function isShown(state: HangmanState, letter: string): boolean {
  return state.guessed.some((guess) => reveals(state, guess, letter));
}

function isSolved(state: HangmanState): boolean {
  return lettersOf(state.answer).every((letter) => isShown(state, letter));
}

function guessesLeft(state: HangmanState): number {
  return MAX_WRONG_GUESSES - state.guessed.filter((guess) => placesOf(state, guess) === 0).length;
}

function streak(state: HangmanState): number {
  return state.solvedBefore + (isSolved(state) ? 1 : 0);
}

function summary(state: HangmanState): string {
  const { answer, roundsLeft } = state;
  const solved = `The answer was "${answer}". You solved ${streak(state)}`;
  if (roundsLeft === null) return `${solved} in a row.`;
  return roundsLeft === 0 ? `${solved} in all.` : `${solved} so far, with ${counted(roundsLeft, 'word')} to go.`;
}

function carriesOn(state: HangmanState): boolean {
  return state.roundsLeft === null ? isSolved(state) : state.roundsLeft > 0;
}

/** The letter of the alphabet that a guess stands for. */
function readGuess(state: HangmanState, text: string): string {
  const alphabet = alphabetOf(state.language);
  const letter = soleLetter(normalizeText(text, state.language));
  const parts = Array.from((letter && alphabet.base(letter)) ?? '');
  if (parts.length === 0) {
    throw new Refusal('illegal-move', `Guess just one letter of the ${languageName(state.language)} alphabet.`, {
      detail: `Guess one letter at a time, from these: ${alphabet.letters.join(' ')}.`,
    });
  }
  const guess = parts.find((part) => !state.guessed.includes(part));
  if (guess === undefined) {
    throw new Refusal('already-guessed', `You have already guessed '${parts[0]}', so try another letter.`, {
      detail: `You have already guessed '${parts[0]}'. Try another letter.`,
    });
  }
  return guess;
}

function deal(setup: HangmanSetup, { random, round, previous, list }: DealContext<HangmanState>): HangmanState {
  const carried = previous && carriesOn(previous) ? previous : null;
  const rounds = carried?.roundsLeft ?? setup.rounds;
  const start = {
    guessed: [],
    solvedBefore: carried ? streak(carried) : 0,
    roundsLeft: rounds === null ? null : rounds - 1,
  };
  if (setup.word !== null && round === 1) {
    const language = setup.language ?? DEFAULT_LANGUAGE;
    return { ...start, answer: setup.word, language, category: null, wordCount: null, deck: null };
  }
  if (!list) throw new TypeError('Hangman needs its word list');
  if (setup.word === null && round === 1) checkListLanguage(setup.language, list.language);
  if (rounds !== null && rounds > answersOf(list).length) {
    const words = counted(answersOf(list).length, 'word');
    throw invalidSetup(
      `That list has only ${words}, so choose fewer rounds.`,
      `"rounds" must be no more than the list's ${words}.`,
    );
  }

  let deck = advanceDeck(previous?.deck ?? null, random);
  // Round 1 used the client's own word, so the deck must not deal it again.
  if (deck.position < list.entries.length && entryAt(deck, list).text === setup.word) deck = advanceDeck(deck, random);
  const { text, category } = entryAt(deck, list);
  return { ...start, answer: text, language: list.language, category, wordCount: list.entries.length, deck };
}

export const hangman: Rules<HangmanTypes> = {
  kind: 'hangman',
  title: 'Hangman',
  howToPlay:
    'Guess the hidden word or phrase, one letter at a time. A right letter appears everywhere it belongs. A wrong ' +
    'one adds a piece to the figure on the gallows, and six wrong letters lose. Your score is how many you solve in a row.',
  creator: 'Unknown. A form of it was played in Victorian England.',
  seats: { min: 1, max: 1 },
  verb: 'guess',
  drawing,
  adviser,
  scoring: {
    better: 'more',
    boards: { hangman: 'Hangman' },
    board: () => 'hangman',
    isStandard: ({ word, rounds }) => word === null && rounds === null,
    score: streak,
    carriesOn,
    dailyOptions: (list) => ({ rounds: Math.min(DAILY_ROUNDS, answersOf(list).length) }),
  },
  upgrade: {
    setup: (stored) => ({ rounds: null, ...stored }) as HangmanSetup,
    state: (stored) => ({ roundsLeft: null, ...stored }) as HangmanState,
  },

  setUp,
  options: ({ wordList, rounds }, { deck, language }) => ({ wordList: deck ? wordList : null, language, rounds }),
  wordList: ({ word, wordList }, round) => (word !== null && round === 1 ? null : wordList),
  deal,
  greeting: ({ answer }) => `Guess a letter! The answer has ${counted(lettersOf(answer).length, 'letter')}.`,

  legalMoves: ({ language, guessed }) =>
    alphabetOf(language)
      .letters.filter((letter) => !guessed.includes(letter))
      .map((letter) => ({ letter })),

  play(before, move) {
    const letter = readGuess(before, move.letter);
    const state = { ...before, guessed: [...before.guessed, letter] };
    const count = placesOf(state, letter);
    let message = count > 0 ? 'Good guess!' : `Sorry, no '${letter}'`;
    if (isSolved(state)) message += ` ${summary(state)}`;
    else if (guessesLeft(state) === 0) message += `. ${summary(state)}`;
    return { state, result: { letter, correct: count > 0, count }, message };
  },

  outcomes(state) {
    if (isSolved(state)) return ['won'];
    return guessesLeft(state) === 0 ? ['lost'] : null;
  },

  view(state, over) {
    const guessed = alphabetOf(state.language).letters.filter((letter) => state.guessed.includes(letter));
    const wrong = guessed.filter((letter) => placesOf(state, letter) === 0);
    return {
      puzzle: masked(state.answer, (letter) => isShown(state, letter)),
      guessed,
      wrong,
      guessesLeft: MAX_WRONG_GUESSES - wrong.length,
      gallows: drawGallows(wrong.length),
      category: state.category,
      wordCount: state.wordCount,
      streak: streak(state),
      roundsLeft: state.roundsLeft,
      answer: over ? state.answer : null,
    };
  },
  summary,
};

/** The gallows, with one piece of the figure for each wrong guess. */
function drawGallows(wrong: number): string {
  const piece = (number: number, shape: string) => (wrong >= number ? shape : ' ');
  return [
    '  +---+',
    '  |   |',
    `  ${piece(1, 'O')}   |`,
    ` ${piece(3, '/')}${piece(2, '|')}${piece(4, '\\')}  |`,
    ` ${piece(5, '/')} ${piece(6, '\\')}  |`,
    '      |',
    '=========',
  ].join('\n');
}
