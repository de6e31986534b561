import { range } from '../../kit/arrays';
import { cellAt, indexOf, type Cell } from '../../kit/grid';
import { phrase, type Phrase } from '../../kit/message';

/** A square as the rules see it: which small board, and where in it. Both count from 0 to 8, row by row. */
export interface Place {
  board: number;
  square: number;
}

/** Every square of the 9×9 board, row by row. */
export const PLACES: readonly Place[] = range(81).map((index) => placeOf(cellAt(index, 9)));

export function placeOf({ row, col }: Cell): Place {
  return {
    board: indexOf({ row: Math.floor(row / 3), col: Math.floor(col / 3) }, 3),
    square: indexOf({ row: row % 3, col: col % 3 }, 3),
  };
}

export function cellOf({ board, square }: Place): Cell {
  const outer = cellAt(board, 3);
  const inner = cellAt(square, 3);
  return { row: outer.row * 3 + inner.row, col: outer.col * 3 + inner.col };
}

export function boardName(board: number): Phrase {
  return phrase('ultimate.board', { board });
}
