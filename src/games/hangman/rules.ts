import { defineGame } from '../../kit/define-game';
import { counted } from '../../kit/details';
import { alphabetOf, checkListLanguage, clueOf, DEFAULT_LANGUAGE, lettersOf, masked } from '../../kit/letters';
import { phrase } from '../../kit/message';
import { invalidSetup } from '../../kit/refusal';
import type { DealContext } from '../../kit/rules';
import { adviser } from './adviser';
import { advanceDeck, answersOf, entryAt } from './deck';
import { drawing } from './drawing';
import { playGuess } from './guess';
import {
  carriesOn,
  guessesLeft,
  isShown,
  isSolved,
  MAX_WRONG_GUESSES,
  placeInSeries,
  placesOf,
  streak,
  summary,
} from './progress';
import { checkHasKeyboard, dailySetup, setUp } from './setup';
import type { HangmanSetup, HangmanState, HangmanTypes } from './types';
import { upgrade } from './upgrade';

/** The client's own word. It is every round's answer if `rounds` is set, but only the first round's in a streak. */
function givenWord({ word, rounds }: HangmanSetup, round: number): string | null {
  return round === 1 || rounds !== null ? word : null;
}

function deal(setup: HangmanSetup, { random, round, previous, list }: DealContext<HangmanState>): HangmanState {
  const carried = previous && carriesOn(previous) ? previous : null;
  const rounds = carried?.roundsLeft ?? setup.rounds;
  const start = {
    guessed: [],
    wrongWords: [],
    guessedWhole: false,
    solvedBefore: carried ? streak(carried) : 0,
    wordNumber: rounds === null ? null : (carried?.wordNumber ?? 0) + 1,
    roundsLeft: rounds === null ? null : rounds - 1,
  };
  const answer = givenWord(setup, round);
  if (answer !== null) {
    const language = setup.language ?? DEFAULT_LANGUAGE;
    return {
      ...start,
      answer,
      ...(setup.written && { written: setup.written }),
      language,
      category: null,
      clue: null,
      wordCount: null,
      deck: null,
    };
  }
  if (!list) throw new TypeError('Hangman needs its word list');
  if (setup.word === null && round === 1) checkListLanguage(setup.language, list.language);
  checkHasKeyboard(list.language);
  if (rounds !== null && rounds > answersOf(list).length) {
    const words = answersOf(list).length;
    throw invalidSetup(
      phrase('hangman.tooManyRounds', { words }),
      `"rounds" must be no more than the list's ${counted(words, 'word')}.`,
    );
  }

  // A repeat of a daily puzzle starts a deck of its own, or it would show the next day's words.
  const before = setup.dailyDeck ? carried : previous;
  let deck = (round === 1 ? setup.dailyDeck : null) ?? advanceDeck(before?.deck ?? null, random);
  // Round 1 used the client's own word, so the deck must not deal it again.
  if (deck.position < list.entries.length && entryAt(deck, list).text === setup.word) deck = advanceDeck(deck, random);
  const entry = entryAt(deck, list);
  const { language, entries } = list;
  const clue = setup.clues ? clueOf(entry, language) : null;
  const { text, written, category } = entry;
  return {
    ...start,
    answer: text,
    ...(written && { written }),
    language,
    category,
    clue,
    wordCount: entries.length,
    deck,
  };
}

export const hangman = defineGame<HangmanTypes>({
  kind: 'hangman',
  title: phrase('hangman.title'),
  howToPlay: phrase('hangman.howToPlay'),
  creator: phrase('hangman.creator'),
  seats: { min: 1, max: 1 },
  verb: 'guess',
  checksMoves: true,
  showsLegalMoves: true,
  drawing,
  ...adviser,
  scoring: {
    better: 'more',
    isStandard: ({ word, rounds, clues }) => word === null && rounds === null && !clues,
    score: streak,
    carriesOn,
    dailySetup,
    challengeSetup: (setup) => (setup.word === null ? setup : { ...setup, rounds: 1 }),
    isFixed: ({ word }) => word !== null,
  },
  upgrade,

  setUp,
  options: ({ wordList, rounds, clues }, { deck, language }) => ({
    wordList: deck ? wordList : null,
    language,
    rounds,
    clues,
  }),
  wordList: (setup, round) => (givenWord(setup, round) === null ? setup.wordList : null),
  deal,
  greeting(state) {
    const place = placeInSeries(state);
    const invitation = phrase('hangman.greeting', { letters: lettersOf(state.answer).length });
    return place === null ? invitation : [phrase('hangman.place', place), invitation];
  },

  legalMoves: ({ language, guessed }) =>
    alphabetOf(language)
      .letters.filter((letter) => !guessed.includes(letter))
      .map((letter) => ({ letter })),

  play: playGuess,

  outcomes(state) {
    if (isSolved(state)) return ['won'];
    return guessesLeft(state) === 0 ? ['lost'] : null;
  },

  view(state, { over }) {
    const { letters, direction } = alphabetOf(state.language);
    const guessed = letters.filter((letter) => state.guessed.includes(letter));
    const wrong = guessed.filter((letter) => placesOf(state, letter) === 0);
    return {
      puzzle: masked(state.answer, (letter) => isShown(state, letter)),
      direction,
      guessed,
      wrong,
      wrongWords: state.wrongWords,
      guessesLeft: guessesLeft(state),
      gallows: drawGallows(MAX_WRONG_GUESSES - guessesLeft(state)),
      category: state.category,
      clue: state.clue,
      wordCount: state.wordCount,
      streak: streak(state),
      wordNumber: state.wordNumber,
      roundsLeft: state.roundsLeft,
      answer: over ? state.answer : null,
      written: over ? (state.written ?? state.answer) : null,
    };
  },
  missedWords: (state) => (isSolved(state) ? [] : [{ text: state.answer, written: state.written }]),
  summary,
});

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
