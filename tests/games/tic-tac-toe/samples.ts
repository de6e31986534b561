import type { Samples } from '../playouts';

export const samples: Samples = {
  stateFromView: ({ board, marks }, seat) => ({
    squares: board
      .flat()
      .map((mark) => mark ?? '.')
      .join(''),
    xSeat: marks.indexOf('X'),
    toMove: marks[seat],
  }),
};
