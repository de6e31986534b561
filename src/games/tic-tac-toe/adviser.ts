import type { Adviser, BotLevel } from '../../kit/advice';
import { at } from '../../kit/arrays';
import { cellAt } from '../../kit/grid';
import { phrase, type Message } from '../../kit/message';
import { EMPTY, otherMark, withSquare, type Mark } from './marks';
import { freeSquares, scoreOf, winningSquares } from './tactics';
import type { TicTacToeTypes, TicTacToeView } from './types';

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
  hint(view, { seat, random }) {
    const { squares, mark } = positionIn(view, seat);
    const square = random.pick(SQUARES_BY_LEVEL.hard(squares, mark));
    return { move: cellAt(square, 3), reason: reasonFor(squares, mark, square) };
  },

  bot(view, { seat, level, random }) {
    const { squares, mark } = positionIn(view, seat);
    return cellAt(random.pick(SQUARES_BY_LEVEL[level](squares, mark)), 3);
  },
};

function positionIn(view: TicTacToeView, seat: number): { squares: string; mark: Mark } {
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
function reasonFor(squares: string, mark: Mark, square: number): Message {
  if (winningSquares(squares, mark).includes(square)) return phrase('ticTacToe.hint.wins');

  const rival = otherMark(mark);
  const dangers = winningSquares(squares, rival);
  if (dangers.length > 1) return phrase('ticTacToe.hint.blocksOneOfMany', { rival });
  if (dangers.includes(square)) return phrase('ticTacToe.hint.blocks', { rival });

  const free = freeSquares(squares);
  if (free.length === 1) return phrase('ticTacToe.hint.lastSquare');

  const threats = winningSquares(withSquare(squares, square, mark), mark).length;
  if (threats > 1) return phrase('ticTacToe.hint.forks', { rival });

  const score = scoreOf(squares, mark, square);
  if (score > 0) return phrase('ticTacToe.hint.setsTrap', { rival });
  if (score < 0) return phrase('ticTacToe.hint.holdsOut', { rival });

  const safe = free.filter((each) => scoreOf(squares, mark, each) >= 0);
  if (safe.length === 1) return phrase('ticTacToe.hint.onlySafe', { rival });
  if (threats === 1) return phrase('ticTacToe.hint.threatens', { rival });
  if (safe.length < free.length) return phrase('ticTacToe.hint.avoidsTrap', { rival });
  return phrase('ticTacToe.hint.safe', { rival });
}
