import { defineGame } from '../../kit/define-game';
import { alphabetOf, lettersOf } from '../../kit/letters';
import { phrase, type Phrase } from '../../kit/message';
import type { Word } from '../../kit/vocabulary';
import { adviser } from './adviser';
import { drawing } from './drawing';
import { generatePuzzle } from './generate';
import { guessKeyOf, isFound, judgeGuess, placeOf, SHOW_PUZZLE } from './guess';
import { squaresOf } from './lines';
import { isStandard, optionsOf, setUp } from './setup';
import type { WordSearchState, WordSearchTypes } from './types';
import { upgrade } from './upgrade';
import { caseOf } from './wording';

/**
 * The state is rewritten at every move, so only this many wrong guesses are kept to spot a repeat by. No puzzle has
 * more words, so the score is 0 for good before one is forgotten.
 */
const MAX_MISSES_KEPT = 200;

function unfoundWords(state: WordSearchState): Word[] {
  return state.words.flatMap((text, index) => (isFound(state, text) ? [] : { text, written: state.written?.[index] }));
}

function listedFound({ found }: WordSearchState): number {
  return found.filter(({ listed }) => listed).length;
}

function isWon(state: WordSearchState): boolean {
  return listedFound(state) === state.words.length;
}

function score(state: WordSearchState): number {
  return Math.max(0, listedFound(state) - state.wrongGuesses);
}

function summary(state: WordSearchState): Phrase {
  const found = listedFound(state);
  return phrase('wordSearch.summary', {
    found,
    words: state.words.length,
    bonuses: state.found.length - found,
    wrong: state.wrongGuesses,
    score: score(state),
  });
}

export const wordSearch = defineGame<WordSearchTypes>({
  kind: 'word-search',
  title: phrase('wordSearch.title'),
  howToPlay: phrase('wordSearch.howToPlay'),
  creator: phrase('wordSearch.creator'),
  seats: { min: 1, max: 1 },
  verb: 'guess',
  checksMoves: true,
  drawing,
  ...adviser,
  scoring: {
    better: 'more',
    isStandard,
    score,
    isFixed: ({ source }) => source !== 'list',
  },
  upgrade,

  setUp,
  options: optionsOf,
  wordList: (setup) => (setup.source === 'list' ? setup.wordList : null),
  deal(setup, dealing) {
    const start = { showWords: setup.showWords, found: [], wrongGuesses: 0, missed: [] };
    if (setup.source !== 'list') return { ...setup.puzzle, clues: [], backwards: true, ...start };
    return { ...generatePuzzle(setup, dealing), backwards: setup.backwards, ...start };
  },
  hasHeavyDeal: ({ source }) => source === 'list',
  greeting: ({ words }) => phrase('wordSearch.greeting', { words: words.length }),

  legalMoves: () => null,

  play(before, move, { dictionary }) {
    if (move.word?.trim().toLowerCase() === SHOW_PUZZLE && !move.from && !move.to) return null;
    const { text, find } = judgeGuess(before, move, dictionary);
    if (!find) {
      const missed = [...before.missed, guessKeyOf(before, text)].slice(-MAX_MISSES_KEPT);
      return {
        state: { ...before, wrongGuesses: before.wrongGuesses + 1, missed },
        result: { word: text, found: false, direction: null, from: null, to: null, listed: false },
        message: phrase('wordSearch.notFound'),
      };
    }
    const state = { ...before, found: [...before.found, find] };
    const cheer = find.listed
      ? phrase('wordSearch.found', { direction: caseOf(find.direction) })
      : phrase('wordSearch.bonus', { word: find.word });
    return { state, result: { ...find, found: true }, message: isWon(state) ? [cheer, summary(state)] : cheer };
  },

  outcomes: (state) => (isWon(state) ? ['won'] : null),

  view: (state, { over }) => ({
    grid: state.grid,
    cells: squaresOf(state.grid),
    language: state.language,
    direction: alphabetOf(state.language).direction,
    words: state.words.map((word, index) => {
      const found = isFound(state, word);
      const isShown = found || over || state.showWords;
      const written = isShown ? (state.written?.[index] ?? word) : null;
      return {
        word: isShown ? word : null,
        written,
        length: lettersOf(word).length,
        clue: state.clues[index] ?? null,
        found,
      };
    }),
    found: state.found,
    unfound: over ? unfoundWords(state).map(({ text }) => placeOf(state, text)) : null,
    wordsFound: state.found.length,
    wrongGuesses: state.wrongGuesses,
    category: state.category,
  }),
  listedWords: ({ words }) => words,
  missedWords: unfoundWords,
  summary,
});
