import { range } from '../../kit/arrays';
import type { Cell } from '../../kit/grid';
import { lettersOf, type Alphabet } from '../../kit/letters';
import type { WordSearchDirection } from './types';

export interface Heading {
  direction: WordSearchDirection;
  down: number;
  across: number;
}

/** In the order in which a word is looked for. */
export const HEADINGS: readonly Heading[] = [
  { direction: 'forward', down: 0, across: 1 },
  { direction: 'backward', down: 0, across: -1 },
  { direction: 'up', down: -1, across: 0 },
  { direction: 'down', down: 1, across: 0 },
  { direction: 'up-forward', down: -1, across: 1 },
  { direction: 'up-backward', down: -1, across: -1 },
  { direction: 'down-forward', down: 1, across: 1 },
  { direction: 'down-backward', down: 1, across: -1 },
];

/** The ways in which a puzzle's words may run. */
export function headingsFor({ diagonals, backwards }: { diagonals: boolean; backwards: boolean }): Heading[] {
  return HEADINGS.filter(
    ({ down, across }) => (diagonals || down === 0 || across === 0) && (backwards || (down >= 0 && across >= 0)),
  );
}

export const MIN_SIZE = 6;
export const MIN_WORD_LENGTH = 2;
export const MAX_SIZE = 20;

/** Rows of single letters. */
export type Squares = readonly (readonly string[])[];

/** A straight run of squares, and the letters on it. */
export interface Line {
  direction: WordSearchDirection;
  from: Cell;
  to: Cell;
  letters: string[];
}

export function squaresOf(grid: readonly string[]): string[][] {
  return grid.map(lettersOf);
}

/** The line between two squares of the grid; null unless they differ and share a row, a column or a diagonal. */
export function lineBetween(squares: Squares, from: Cell, to: Cell): Line | null {
  const [rows, cols] = [to.row - from.row, to.col - from.col];
  const steps = Math.max(Math.abs(rows), Math.abs(cols));
  const heading = HEADINGS.find(({ down, across }) => down * steps === rows && across * steps === cols);
  if (!heading || steps === 0) return null;
  const letters = range(steps + 1).flatMap(
    (step) => squares[from.row + step * heading.down]?.[from.col + step * heading.across] ?? [],
  );
  return { direction: heading.direction, from, to, letters };
}

/** Every line that spells these letters, accents aside. Exact spellings come first, then the order of `HEADINGS`. */
export function linesSpelling(squares: Squares, letters: readonly string[], alphabet: Alphabet): Line[] {
  const target = alphabet.fold(letters);
  const bases = squares.map((row) => row.map((letter) => alphabet.base(letter) ?? alphabet.fold([letter])));
  const lines: Line[] = [];
  for (const heading of HEADINGS) {
    bases.forEach((squaresInRow, row) => {
      for (let col = 0; col < squaresInRow.length; col++) {
        const to = endOf(target, bases, { row, col }, heading);
        const line = to && lineBetween(squares, { row, col }, to);
        if (line) lines.push(line);
      }
    });
  }
  const isExact = (line: Line) => Number(line.letters.join('') === letters.join(''));
  return lines.sort((one, other) => isExact(other) - isExact(one));
}

/** Where `target` ends, if it can be read from here. One square may hold two of its letters, as ß holds "ss". */
function endOf(target: string, bases: Squares, { row, col }: Cell, { down, across }: Heading): Cell | null {
  for (let read = 0; ; row += down, col += across) {
    const base = bases[row]?.[col];
    if (base === undefined || !target.startsWith(base, read)) return null;
    read += base.length;
    if (read === target.length) return { row, col };
  }
}
