import type { WordSearchSetup, WordSearchState } from './types';

/** Fills in what releases 1.0.0 and 1.1.0 did not store. */
export const upgrade = {
  setup(stored: object): WordSearchSetup {
    // 1.0.0 knew fewer rude words, and its challenges must go on hiding the same words in the same places.
    // 1.1.0 noted in `firstRelease` whether a setup was one of those.
    const { firstRelease = true, ...setup } = stored as Partial<WordSearchSetup> & { firstRelease?: boolean };
    const hiding = { allWords: false, backwards: true, placedAround: firstRelease ? 'worst' : 'all' };
    return { ...(setup.source === 'list' && hiding), clues: false, ...setup } as WordSearchSetup;
  },

  state(stored: object): WordSearchState {
    const { missed } = stored as WordSearchState;
    return {
      clues: [],
      backwards: true,
      wrongGuesses: missed.length,
      ...(stored as Partial<WordSearchState>),
    } as WordSearchState;
  },
};
