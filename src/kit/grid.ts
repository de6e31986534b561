/** A place on a board. Rows count down from 0 at the top, and columns from 0 at the left. */
export interface Cell {
  /**
   * @isInt
   * @minimum 0
   */
  row: number;
  /**
   * @isInt
   * @minimum 0
   */
  col: number;
}

export function cellAt(index: number, width: number): Cell {
  return { row: Math.floor(index / width), col: index % width };
}

export function indexOf({ row, col }: Cell, width: number): number {
  return row * width + col;
}
