import { inRows, range } from '../../kit/arrays';
import { cellAt, indexOf } from '../../kit/grid';
import { Refusal } from '../../kit/refusal';
import type { Rules } from '../../kit/rules';
import { prompt, type Message } from '../../kit/wording';
import { adviser } from './adviser';
import { drawing } from './drawing';
import { outcomesOf, winnerOf, winningLine } from './lines';
import { EMPTY, markIn, marksBySeat, openingTurnOrder, otherMark, playerOf, seatToMove, withSquare } from './marks';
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
  deal: (_setup, { first }) => ({ squares: EMPTY.repeat(9), ...openingTurnOrder(first) }),
  greeting(state) {
    const first = playerOf('X', state);
    return prompt(state.xSeat, first, `${first} goes first. Pick a square!`);
  },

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
    const next = { squares, xSeat: state.xSeat, toMove: otherMark(mark) };
    return { state: next, result: { mark }, message: messageAfter(next) };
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

function messageAfter(state: TicTacToeState): Message {
  const winner = winnerOf(state.squares);
  if (winner) return `Three in a row: ${playerOf(winner, state)} wins!`;
  if (!state.squares.includes(EMPTY)) return "The board is full: it's a draw!";
  const next = playerOf(state.toMove, state);
  return prompt(seatToMove(state), next, `Your turn, ${next}.`);
}
