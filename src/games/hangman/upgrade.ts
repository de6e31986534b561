import type { HangmanSetup, HangmanState } from './types';

/** Fills in what release 1.0.0 did not store. */
export const upgrade = {
  setup: (stored: object) => ({ rounds: null, clues: false, dailyDeck: null, ...stored }) as HangmanSetup,
  state: (stored: object) =>
    ({
      clue: null,
      wrongWords: [],
      guessedWhole: false,
      wordNumber: null,
      roundsLeft: null,
      ...(stored as Partial<HangmanState>),
    }) as HangmanState,
};
