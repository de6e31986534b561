import { range } from '../../kit/arrays';
import { winnerOf } from './lines';
import { EMPTY, otherMark, withSquare, type Mark } from './marks';

const SQUARES = range(9);

/** There are only 5,478 positions, so each is worked out once and kept. */
const knownScores = new Map<string, number>();

export function freeSquares(squares: string): number[] {
  return SQUARES.filter((square) => squares[square] === EMPTY);
}

/** The free squares that would give the mark three in a row. */
export function winningSquares(squares: string, mark: Mark): number[] {
  return freeSquares(squares).filter((square) => winnerOf(withSquare(squares, square, mark)) === mark);
}

/** What a move leads to if both play perfectly: above 0 a win, below 0 a loss, and the further from 0 the sooner. */
export function scoreOf(squares: string, mark: Mark, square: number): number {
  const after = withSquare(squares, square, mark);
  let score = knownScores.get(after);
  if (score === undefined) {
    score = scoreAfterMove(after, mark);
    knownScores.set(after, score);
  }
  return score;
}

function scoreAfterMove(squares: string, mover: Mark): number {
  const replies = freeSquares(squares);
  if (winnerOf(squares)) return replies.length + 1;
  if (replies.length === 0) return 0;
  return -Math.max(...replies.map((reply) => scoreOf(squares, otherMark(mover), reply)));
}
