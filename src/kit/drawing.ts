import { at } from './arrays';

/** Rows of one-character squares, with the row numbers down the left and the column numbers along the top. */
export function numberedGrid(rows: string[][]): string[] {
  const line = (label: string, squares: string[]) => label.padStart(3) + squares.map(padded).join('');
  const columns = at(rows, 0).map((_square, col) => String(col));
  return [line('col', columns), 'row', ...rows.map((squares, row) => line(String(row), squares))];
}

function padded(square: string): string {
  return square.padStart(3);
}

/** Rows of equally wide squares, each in a box. */
export function boxes(rows: string[][]): string[] {
  const rule = `+${at(rows, 0)
    .map((square) => '-'.repeat(square.length))
    .join('+')}+`;
  return [rule, ...rows.flatMap((squares) => [`|${squares.join('|')}|`, rule])];
}

/** A picture with short notes to its right, which saves a small terminal's lines. */
export function beside(picture: string[], notes: string[]): string[] {
  const width = Math.max(...picture.map((line) => line.length)) + 4;
  const height = Math.max(picture.length, notes.length);
  return Array.from({ length: height }, (_line, index) => (picture[index] ?? '').padEnd(width) + (notes[index] ?? ''));
}
