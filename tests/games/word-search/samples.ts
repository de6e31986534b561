import type { Samples } from '../playouts';

const ROWS = ['cat', 'dog', 'owl'];

const isFound = (state, word) => state.found.some((find) => find.word === word);

/** Words are shown only in the grid of `ROWS`, where each is a whole row. */
function guessOf({ showWords }, word) {
  const row = ROWS.indexOf(word);
  return showWords ? { from: { row, col: 0 }, to: { row, col: 2 } } : { word };
}

export const samples: Samples = {
  requests: [{ size: 6, diagonals: false }, { preset: 'classic' }, { grid: ROWS, words: ROWS, showWords: true }],

  candidateMoves: (state) => [
    ...state.words.filter((word) => !isFound(state, word)).map((word) => guessOf(state, word)),
    { word: `qzx${'q'.repeat(state.missed.length)}` },
  ],
  forbiddenMoves: (state) => [
    ...state.found.map(({ word }) => guessOf(state, word)),
    ...state.missed.map((word) => ({ word })),
    { from: { row: 0, col: 0 }, to: { row: 0, col: state.grid[0].length } },
  ],

  withOtherSecrets(state, random) {
    const disguise = (word) => word.replace(/\p{L}/gu, () => random.pick([...'jqxz']));
    return {
      ...state,
      words: state.words.map((word) => (state.showWords || isFound(state, word) ? word : disguise(word))),
    };
  },
};
