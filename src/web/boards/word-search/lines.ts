import type { Game } from '../../api/types';
import type { Cell } from '../parts/cells';

export interface Line {
  from: Cell;
  to: Cell;
}

const EIGHTH_TURN = Math.PI / 4;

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

/** The line itself, then those that are a square longer or shorter at one end. */
function nearLines(line: Line): Line[] {
  const last = lengthOf(line) - 1;
  const ends = [
    [0, last],
    [0, last + 1],
    [0, last - 1],
    [-1, last],
    [1, last],
  ] as const;
  return ends.map(([from, to]) => ({ from: along(line, from), to: along(line, to) }));
}

/** A line that misses a word on show by one square means that word. */
export function meantBy(line: Line, grid: string[][], { view, options }: Game<'word-search'>): Line {
  if (!options.showWords) return line;
  const collator = new Intl.Collator(options.language, { sensitivity: 'base', ignorePunctuation: true });
  const isListed = (text: string) => view.words.some(({ word }) => collator.compare(text, word ?? '') === 0);
  const meant = nearLines(line)
    .filter(({ from, to }) => grid[from.row]?.[from.col] && grid[to.row]?.[to.col])
    .find(({ from, to }) => isListed(textOf({ from, to }, grid)) || isListed(textOf({ from: to, to: from }, grid)));
  return meant ?? line;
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
