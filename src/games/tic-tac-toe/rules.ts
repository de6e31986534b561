import { Refusal } from '../../refusal';
import { cellAt, indexOf } from '../grid';
import { inRows, range } from '../arrays';
import type { Rules } from '../rules';
import { adviser } from './adviser';
import { drawing } from './drawing';
import { outcomesOf, winnerOf, winningLine } from './lines';
import { EMPTY, markIn, marksBySeat, openingTurnOrder, otherMark, seatToMove, withSquare, type Mark } from './marks';
import type { TicTacToeMove, TicTacToeState, TicTacToeTypes } from './types';

const SQUARES = range(9);

export const ticTacToe: Rules<TicTacToeTypes> = {
  kind: 'tic-tac-toe',
  title: 'Tic-tac-toe',
  howToPlay:
    'Take turns to put your mark, X or O, in an empty square. X goes first. Get three in a row across, down or ' +
    'corner to corner to win. If the board fills up first, it is a draw.',
  creator: 'Traditional. Nobody knows who made it up: people have played three-in-a-row games since ancient times.',
  seats: { min: 2, max: 2 },
  verb: 'move',
  drawing,
  adviser,

  setUp: () => ({}),
  options: () => ({}),
  deal: (_setup, { round }) => ({ squares: EMPTY.repeat(9), ...openingTurnOrder(round) }),
  greeting: () => 'X goes first. Pick a square!',

  seatToMove,
  legalMoves: emptySquares,

  play(state, move) {
    const index = indexOf(move, 3);
    if (state.squares[index] !== EMPTY) {
      const free = JSON.stringify(emptySquares(state)[0]);
      throw new Refusal('illegal-move', 'That square is taken, so pick an empty one.', {
        detail: `That square is taken. Pick an empty one, such as ${free}.`,
      });
    }
    const mark = state.toMove;
    const squares = withSquare(state.squares, index, mark);
    return {
      state: { squares, xSeat: state.xSeat, toMove: otherMark(mark) },
      result: { mark },
      message: messageAfter(mark, squares),
    };
  },

  outcomes: (state) => outcomesOf(state.squares, state),

  view: (state) => ({
    board: inRows(state.squares.split('').map(markIn), 3),
    marks: marksBySeat(state),
    winningLine: winningLine(state.squares),
  }),
};

function emptySquares({ squares }: TicTacToeState): TicTacToeMove[] {
  return SQUARES.filter((index) => squares[index] === EMPTY).map((index) => cellAt(index, 3));
}

function messageAfter(mark: Mark, squares: string): string {
  if (winnerOf(squares)) return `Three in a row: ${mark} wins!`;
  return squares.includes(EMPTY) ? `Your turn, ${otherMark(mark)}.` : "The board is full: it's a draw!";
}
