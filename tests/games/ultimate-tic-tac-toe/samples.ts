import { cellOf } from '../../../src/games/ultimate-tic-tac-toe/places';
import { range } from '../../../src/kit/arrays';
import { indexOf } from '../../../src/kit/grid';
import type { Samples } from '../playouts';

function smallBoard(rows, board) {
  const cells = range(9).map((square) => cellOf({ board, square }));
  return cells.map(({ row, col }) => rows[row][col] ?? '.').join('');
}

export const samples: Samples = {
  stateFromView: ({ board: rows, smallBoards, activeBoard, marks }, seat) => ({
    boards: range(9).map((board) => smallBoard(rows, board)),
    bigBoard: smallBoards
      .flat()
      .map((standing) => (standing === 'draw' ? '=' : (standing ?? '.')))
      .join(''),
    activeBoard: activeBoard && indexOf(activeBoard, 3),
    xSeat: marks.indexOf('X'),
    toMove: marks[seat],
  }),
};
