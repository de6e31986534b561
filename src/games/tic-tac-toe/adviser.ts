import type { Adviser, BotLevel, AdviserInput } from '../advice';
import { cellAt } from '../grid';
import { at } from '../lists';
import { EMPTY, otherMark, type Mark } from './marks';
import { reasonFor } from './reasons';
import { freeSquares, scoreOf, winningSquares } from './tactics';
import type { TicTacToeTypes } from './types';

/** The squares that each level picks from at random. */
export const CHOICES: Record<BotLevel, (squares: string, mark: Mark) => number[]> = {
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
    const square = random.pick(CHOICES.hard(squares, mark));
    return { move: cellAt(square, 3), reason: reasonFor(squares, mark, square) };
  },

  bot(input, level, random) {
    const { squares, mark } = positionIn(input);
    return cellAt(random.pick(CHOICES[level](squares, mark)), 3);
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
