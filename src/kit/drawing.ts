import { at, range } from './arrays';
import { widthOf } from './columns';
import type { GameTypes } from './game-types';
import { phrase, type Message, type Phrase, type Say } from './message';
import type { WritingDirection } from './vocabulary';

/** How a game looks in a terminal. It sees only the view, so it has no secret to give away. */
export interface Drawing<T extends GameTypes> {
  /** The board with its coordinates, and any key or totals. A line wider than 80 columns is wrapped as prose. */
  draw(view: T['view'], say: Say): string[];
  /** What to show beside a player's name where there are several, such as their mark. */
  seat?(view: T['view'], seat: number): Message;
  /** A played move in words, for a game in which the move alone does not tell others what it revealed. */
  tell?(move: T['move'], result: T['result']): Phrase;
  /** The words above the example move, which say what to change in it. */
  prompt(view: T['view']): Message;
  /** The words above the command for the next round, where that is more than playing again. */
  nextPrompt?(view: T['view']): Message | undefined;
  /** Needed where the first legal move is no good example, or moves are not listed. */
  exampleMove?(view: T['view']): T['move'];
  /** Whether the legal moves are listed under the board. */
  listsMoves?: boolean;
}

export function defaultDrawing(grid: ((view: object) => { text: string }[][]) | undefined): Drawing<GameTypes> {
  return {
    draw: grid
      ? (view) => numberedGrid(grid(view).map((row) => row.map(({ text }) => text.trim() || '.')))
      : fieldLines,
    prompt: () => phrase('move.prompt'),
    listsMoves: true,
  };
}

function fieldLines(view: object): string[] {
  return Object.entries(view).flatMap(([field, value]: [string, unknown]) => {
    const isLong = Array.isArray(value) && value.some((item) => typeof item === 'object' && item !== null);
    return isLong ? [`${field}:`, ...value.map((item) => `  ${inWords(item)}`)] : `${field}: ${inWords(value)}`;
  });
}

/** "row 1, col 2" for `{"row":1,"col":2}`. */
export function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(' ');
  if (typeof value === 'string') return value;
  if (typeof value !== 'object') return JSON.stringify(value);
  if (value === null) return '-';
  return Object.entries(value)
    .filter(([, inner]) => inner !== '')
    .map(([field, inner]) => `${field} ${inWords(inner)}`)
    .join(', ');
}

/** Rows of squares, with the row numbers down the left and the column numbers along the top. */
export function numberedGrid(rows: string[][], direction: WritingDirection = 'ltr'): string[] {
  const width = Math.max(2, ...rows.flat().map(widthOf)) + 1;
  const padded = (square: string) => ' '.repeat(width - widthOf(square)) + square;
  // Some terminals turn right-to-left text round and some do not. A left-to-right mark before each square stops them.
  const inOrder = (squares: string[]) =>
    direction === 'rtl' ? squares.map((each) => `\u200e${each}`).reverse() : squares;
  const line = (label: string, squares: string[]) => label.padStart(3) + inOrder(squares).map(padded).join('');
  const columns = range(Math.max(0, ...rows.map(({ length }) => length))).map(String);
  return [line('col', columns), 'row', ...rows.map((squares, row) => line(String(row), squares))];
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
