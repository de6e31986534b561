import { whereIsIt } from '../../../src/games/where-is-it/rules';
import { range } from '../../../src/kit/arrays';
import { cellAt } from '../../../src/kit/grid';
import { stepOf } from '../playing';
import type { Samples } from '../playouts';

function clue({ size }, hotSquare, square) {
  return stepOf(whereIsIt, { size, hotSquare, guessed: [] }, cellAt(square, size)).result.color;
}

export const samples: Samples = {
  requests: [{ size: 4 }, { size: 12 }],
  forbiddenMoves: ({ size }) => [
    { row: size, col: 0 },
    { row: 0, col: size },
  ],

  withOtherSecrets(state, random) {
    const fitsTheClues = (hotSquare) =>
      state.guessed.every((square) => clue(state, hotSquare, square) === clue(state, state.hotSquare, square));
    return { ...state, hotSquare: random.pick(range(state.size ** 2).filter(fitsTheClues)) };
  },
};
