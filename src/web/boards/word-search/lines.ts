import type { Cell } from '../parts/cells';

export interface Line {
  from: Cell;
  to: Cell;
}

const EIGHTH_TURN = Math.PI / 4;

/** A guess may name a word instead. */
export function lineOf(guess: Partial<Line> | null | undefined): Line | undefined {
  return guess?.from && guess.to && { from: guess.from, to: guess.to };
}

/** In squares, with both ends. */
export function lengthOf({ from, to }: Line): number {
  return Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col)) + 1;
}

/** The square that lies `steps` along a line from its start, which may be beyond either end. */
function along({ from, to }: Line, steps: number): Cell {
  const [down, across] = [Math.sign(to.row - from.row), Math.sign(to.col - from.col)];
  return { row: from.row + down * steps, col: from.col + across * steps };
}

export function textOf(line: Line, grid: string[][]): string {
  const squares = Array.from({ length: lengthOf(line) }, (_, steps) => along(line, steps));
  return squares.map(({ row, col }) => grid[row]?.[col]).join('');
}

/** The row, column or diagonal from `from` that comes nearest to `target` without leaving the grid. */
export function snap(from: Cell, target: Cell, grid: string[][]): Line {
  const [rows, cols] = [target.row - from.row, target.col - from.col];
  const angle = Math.round(Math.atan2(rows, cols) / EIGHTH_TURN) * EIGHTH_TURN;
  const [down, across] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
  const steps = Math.round((rows * down + cols * across) / (down ** 2 + across ** 2));
  for (let step = steps; step > 0; step--) {
    const to = { row: from.row + down * step, col: from.col + across * step };
    if (grid[to.row]?.[to.col]) return { from, to };
  }
  return { from, to: from };
}
