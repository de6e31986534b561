import { inRows, range } from '../../kit/arrays';
import { defineGame } from '../../kit/define-game';
import { cellAt, indexOf } from '../../kit/grid';
import { phrase, prompt, type Message } from '../../kit/message';
import { Refusal } from '../../kit/refusal';
import { adviser } from './adviser';
import { drawing } from './drawing';
import { outcomesOf, winnerOf, winningLine } from './lines';
import { EMPTY, markIn, marksBySeat, openingTurnOrder, otherMark, playerOf, seatToMove, withSquare } from './marks';
import type { TicTacToeMove, TicTacToeState, TicTacToeTypes } from './types';

const SQUARES = range(9);

export const ticTacToe = defineGame<TicTacToeTypes>({
  kind: 'tic-tac-toe',
  title: phrase('ticTacToe.title'),
  howToPlay: phrase('ticTacToe.howToPlay'),
  creator: phrase('ticTacToe.creator'),
  seats: { min: 2, max: 2 },
  checksMoves: true,
  perfectInformation: true,
  drawing,
  ...adviser,

  deal: (_setup, { first }) => ({ squares: EMPTY.repeat(9), ...openingTurnOrder(first) }),
  greeting(state) {
    const first = playerOf('X', state);
    return prompt(state.xSeat, first, phrase('ticTacToe.greeting', { first }));
  },

  seatToMove,
  legalMoves: emptySquares,

  play(state, move) {
    const index = indexOf(move, 3);
    if (state.squares[index] !== EMPTY) {
      const free = JSON.stringify(emptySquares(state)[0]);
      throw new Refusal('illegal-move', phrase('ticTacToe.taken'), {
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
});

function emptySquares({ squares }: TicTacToeState): TicTacToeMove[] {
  return SQUARES.filter((index) => squares[index] === EMPTY).map((index) => cellAt(index, 3));
}

function messageAfter(state: TicTacToeState): Message {
  const winner = winnerOf(state.squares);
  if (winner) return phrase('ticTacToe.won', { winner: playerOf(winner, state) });
  if (!state.squares.includes(EMPTY)) return phrase('ticTacToe.drawn');
  const next = playerOf(state.toMove, state);
  return prompt(seatToMove(state), next, phrase('turn.yoursByName', { who: next }));
}
