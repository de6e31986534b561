import { lettersOf } from '../../kit/letters';
import type { Rules } from '../../kit/rules';
import { counted } from '../../kit/wording';
import { adviser } from './adviser';
import { drawing } from './drawing';
import { generatePuzzle } from './generate';
import { isFound, judgeGuess, guessKeyOf, placeOf, SHOW_PUZZLE } from './guess';
import { isStandard, optionsOf, setUp, upgradeSetup } from './setup';
import type { WordSearchState, WordSearchTypes } from './types';

/**
 * The state is rewritten at every move, so only this many wrong guesses are kept to spot a repeat by. No puzzle has
 * more words, so the score is 0 for good before one is forgotten.
 */
const MAX_MISSES_KEPT = 200;

function unfoundWords(state: WordSearchState): string[] {
  return state.words.filter((word) => !isFound(state, word));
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

function summary(state: WordSearchState): string {
  const words = `${listedFound(state)} of ${counted(state.words.length, 'word')}`;
  const wrong = counted(state.wrongGuesses, 'wrong guess', 'wrong guesses');
  const bonuses = state.found.length - listedFound(state);
  const bonus = bonuses > 0 ? ` and ${counted(bonuses, 'bonus word')}` : '';
  return `You found ${words}${bonus} with ${wrong}, for a score of ${score(state)}.`;
}

export const wordSearch: Rules<WordSearchTypes> = {
  kind: 'word-search',
  title: 'Word search',
  howToPlay:
    'Words are hidden in a grid of letters. They run in straight lines: forward, backward, up, down or on a slant. ' +
    'Name a word, or give its first and last squares. Each hidden word scores a point and each wrong guess costs ' +
    'one. Other real words of three letters or more are bonus words, and score nothing. Find every hidden word to win.',
  creator: 'Usually credited to Norman E. Gibat (1968), and in Spain to Pedro Ocón de Oro.',
  seats: { min: 1, max: 1 },
  verb: 'guess',
  drawing,
  adviser,
  scoring: {
    better: 'more',
    boards: { 'word-search': 'Word search' },
    board: () => 'word-search',
    isStandard,
    score,
    isFixed: ({ source }) => source !== 'list',
  },
  upgrade: {
    setup: upgradeSetup,
    state(stored) {
      const { missed } = stored as WordSearchState;
      return {
        clues: [],
        backwards: true,
        wrongGuesses: missed.length,
        ...(stored as Partial<WordSearchState>),
      } as WordSearchState;
    },
  },

  setUp,
  options: optionsOf,
  wordList: (setup) => (setup.source === 'list' ? setup.wordList : null),
  deal(setup, dealing) {
    const start = { showWords: setup.showWords, found: [], wrongGuesses: 0, missed: [] };
    if (setup.source !== 'list') return { ...setup.puzzle, clues: [], backwards: true, ...start };
    return { ...generatePuzzle(setup, dealing), backwards: setup.backwards, ...start };
  },
  hasHeavyDeal: ({ source }) => source === 'list',
  greeting: ({ words }) => `Find ${counted(words.length, 'hidden word')}!`,

  legalMoves: () => null,

  play(before, move, dictionary) {
    if (move.word?.trim().toLowerCase() === SHOW_PUZZLE && !move.from && !move.to) return null;
    const { text, find } = judgeGuess(before, move, dictionary);
    if (!find) {
      const missed = [...before.missed, guessKeyOf(before, text)].slice(-MAX_MISSES_KEPT);
      return {
        state: { ...before, wrongGuesses: before.wrongGuesses + 1, missed },
        result: { word: text, found: false, direction: null, from: null, to: null, listed: false },
        message: 'NOT FOUND!',
      };
    }
    const state = { ...before, found: [...before.found, find] };
    const cheer = `FOUND IT IN THE ${find.direction.toUpperCase()} DIRECTION!`;
    return { state, result: { ...find, found: true }, message: isWon(state) ? `${cheer} ${summary(state)}` : cheer };
  },

  outcomes: (state) => (isWon(state) ? ['won'] : null),

  view: (state, over) => ({
    grid: state.grid,
    words: state.words.map((word, index) => {
      const found = isFound(state, word);
      const shown = found || over || state.showWords ? word : null;
      return { word: shown, length: lettersOf(word).length, clue: state.clues[index] ?? null, found };
    }),
    found: state.found,
    unfound: over ? unfoundWords(state).map((word) => placeOf(state, word)) : null,
    wordsFound: state.found.length,
    wrongGuesses: state.wrongGuesses,
    category: state.category,
  }),
  listedWords: ({ words }) => words,
  missedWords: unfoundWords,
  summary,
};
