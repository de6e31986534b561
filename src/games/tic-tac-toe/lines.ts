import { cellAt, type Cell } from '../../kit/grid';
import type { Outcome } from '../../kit/rules';
import { EMPTY, markIn, marksBySeat, type Mark, type TurnOrder } from './marks';

type Line = readonly [number, number, number];

const LINES: readonly Line[] = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

function completeLine(squares: string): Line | undefined {
  return LINES.find(
    ([first, second, third]) =>
      markIn(squares.charAt(first)) && squares[first] === squares[second] && squares[first] === squares[third],
  );
}

/** The mark that has three in a row on these nine squares. */
export function winnerOf(squares: string): Mark | null {
  const line = completeLine(squares);
  return line ? markIn(squares.charAt(line[0])) : null;
}

export function winningLine(squares: string): Cell[] | null {
  return completeLine(squares)?.map((index) => cellAt(index, 3)) ?? null;
}

/** Each seat's outcome, given the nine squares that decide the game. */
export function outcomesOf(squares: string, turns: TurnOrder): Outcome[] | null {
  const winner = winnerOf(squares);
  if (winner) return marksBySeat(turns).map((mark) => (mark === winner ? 'won' : 'lost'));
  return squares.includes(EMPTY) ? null : ['draw', 'draw'];
}
