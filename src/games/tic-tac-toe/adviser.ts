import type { Adviser, AdviserInput, BotLevel } from '../../kit/advice';
import { at } from '../../kit/arrays';
import { cellAt } from '../../kit/grid';
import { EMPTY, otherMark, withSquare, type Mark } from './marks';
import { freeSquares, scoreOf, winningSquares } from './tactics';
import type { TicTacToeTypes } from './types';

/** The squares that each level picks from at random. */
export const SQUARES_BY_LEVEL: Record<BotLevel, (squares: string, mark: Mark) => number[]> = {
  easy: (squares, mark) => firstWithAny(winningSquares(squares, mark), freeSquares(squares)),
  medium: winOrBlock,
  hard(squares, mark) {
    // Starting from medium's choices makes it block even in a lost game, where every square scores the same.
    const candidates = winOrBlock(squares, mark);
    const best = Math.max(...candidates.map((square) => scoreOf(squares, mark, square)));
    return candidates.filter((square) => scoreOf(squares, mark, square) === best);
  },
};

export const adviser: Adviser<TicTacToeTypes> = {
  hint(input, random) {
    const { squares, mark } = positionIn(input);
    const square = random.pick(SQUARES_BY_LEVEL.hard(squares, mark));
    return { move: cellAt(square, 3), reason: reasonFor(squares, mark, square) };
  },

  bot(input, level, random) {
    const { squares, mark } = positionIn(input);
    return cellAt(random.pick(SQUARES_BY_LEVEL[level](squares, mark)), 3);
  },
};

function positionIn({ view, seat }: AdviserInput<TicTacToeTypes>): { squares: string; mark: Mark } {
  const squares = view.board.flat().map((mark) => mark ?? EMPTY);
  return { squares: squares.join(''), mark: at(view.marks, seat) };
}

function winOrBlock(squares: string, mark: Mark): number[] {
  return firstWithAny(winningSquares(squares, mark), winningSquares(squares, otherMark(mark)), freeSquares(squares));
}

function firstWithAny(...lists: number[][]): number[] {
  return lists.find((list) => list.length > 0) ?? [];
}

/** The plainest thing that is true of one of the best squares. */
function reasonFor(squares: string, mark: Mark, square: number): string {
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
