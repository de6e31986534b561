import { otherMark, withSquare, type Mark } from './marks';
import { freeSquares, scoreOf, winningSquares } from './tactics';

/** The plainest thing that is true of one of the best squares. */
export function reasonFor(squares: string, mark: Mark, square: number): string {
  if (winningSquares(squares, mark).includes(square)) return 'This square gives you three in a row, so you win!';

  const rival = otherMark(mark);
  const dangers = winningSquares(squares, rival);
  if (dangers.length > 1)
    return `${rival} has more than one way to win. Block this one, and hope that ${rival} slips up.`;
  if (dangers.includes(square)) return `${rival} could get three in a row with this square, so block it.`;

  const free = freeSquares(squares);
  if (free.length === 1) return 'This is the last square, and it makes the game a draw.';

  const threats = winningSquares(withSquare(squares, square, mark), mark).length;
  if (threats > 1) return `This square gives you two ways to win, and ${rival} can block only one.`;

  const score = scoreOf(squares, mark, square);
  if (score > 0) return `This square sets a trap: play carefully, and you can win whatever ${rival} does.`;
  if (score < 0)
    return `${rival} can win with careful play, but might slip up. No square holds out longer than this one.`;

  const safe = free.filter((each) => scoreOf(squares, mark, each) >= 0);
  if (safe.length === 1) return `This is the only safe square. Anywhere else lets ${rival} set a trap.`;
  if (threats === 1) return `This square puts you one away from three in a row, so ${rival} has to block you.`;
  if (safe.length < free.length) return `Some squares let ${rival} set a trap, but this one is safe.`;
  return `This square is safe: keep playing carefully, and ${rival} cannot beat you.`;
}
