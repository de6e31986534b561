import { inRows, range } from '../../../src/kit/arrays';
import type { Samples } from '../playouts';

/** One slide from the end. */
export function nearlySolved(size) {
  const last = size * size - 1;
  return inRows([...range(last).slice(1), 0, last], size);
}

export const samples: Samples = {
  requests: [{ difficulty: 'medium' }, { difficulty: 'hard' }, { board: nearlySolved(3) }, { board: nearlySolved(6) }],
  stopAfter: 30,
  forbiddenMoves: ({ tiles }) => [{ tile: tiles.length }],
  stateFromView: ({ board, size, turns }) => ({ tiles: board.flat(), size, turns }),
};
