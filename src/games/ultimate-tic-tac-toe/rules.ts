import { at, inRows, range } from '../../kit/arrays';
import { defineGame } from '../../kit/define-game';
import { cellAt } from '../../kit/grid';
import { phrase, prompt, type Message, type Phrase } from '../../kit/message';
import { Refusal } from '../../kit/refusal';
import { outcomesOf, winnerOf, winningLine } from '../tic-tac-toe/lines';
import {
  EMPTY,
  markIn,
  marksBySeat,
  openingTurnOrder,
  otherMark,
  playerOf,
  seatToMove,
  withSquare,
} from '../tic-tac-toe/marks';
import { adviser } from './adviser';
import { drawing } from './drawing';
import { boardName, cellOf, placeOf, PLACES, type Place } from './places';
import type { UltimateTicTacToeMove, UltimateTicTacToeState, UltimateTicTacToeTypes } from './types';

const DRAWN = '=';

export const ultimateTicTacToe = defineGame<UltimateTicTacToeTypes>({
  kind: 'ultimate-tic-tac-toe',
  title: phrase('ultimate.title'),
  howToPlay: phrase('ultimate.howToPlay'),
  creator: phrase('ultimate.creator'),
  seats: { min: 2, max: 2 },
  checksMoves: true,
  perfectInformation: true,
  drawing,
  ...adviser,

  deal: (_setup, { first }) => ({
    boards: range(9).map(() => EMPTY.repeat(9)),
    bigBoard: EMPTY.repeat(9),
    activeBoard: null,
    ...openingTurnOrder(first),
  }),
  greeting(state) {
    const first = playerOf('X', state);
    return prompt(state.xSeat, first, phrase('ultimate.greeting', { first }));
  },

  seatToMove,
  legalMoves,

  play(state, move) {
    const place = placeOf(move);
    if (!isPlayable(state, place)) throw refusalOf(state, place);

    const mark = state.toMove;
    const squares = withSquare(at(state.boards, place.board), place.square, mark);
    const bigBoard = withSquare(state.bigBoard, place.board, standingOf(squares));
    const next = {
      boards: state.boards.with(place.board, squares),
      bigBoard,
      activeBoard: bigBoard[place.square] === EMPTY ? place.square : null,
      xSeat: state.xSeat,
      toMove: otherMark(mark),
    };
    return { state: next, result: { mark }, message: messageAfter(next, place.board) };
  },

  outcomes: (state) => outcomesOf(state.bigBoard, state),

  view: (state, { over }) => ({
    board: inRows(
      PLACES.map((place) => markIn(squareAt(state, place))),
      9,
    ),
    smallBoards: inRows(
      state.bigBoard.split('').map((standing) => (standing === DRAWN ? 'draw' : markIn(standing))),
      3,
    ),
    activeBoard: over || state.activeBoard === null ? null : cellAt(state.activeBoard, 3),
    marks: marksBySeat(state),
    winningLine: winningLine(state.bigBoard),
  }),
});

function squareAt({ boards }: UltimateTicTacToeState, { board, square }: Place): string {
  return at(boards, board).charAt(square);
}

/** What a small board counts as on the big one. */
function standingOf(squares: string): string {
  return winnerOf(squares) ?? (squares.includes(EMPTY) ? EMPTY : DRAWN);
}

function isInPlay({ activeBoard, bigBoard }: UltimateTicTacToeState, board: number): boolean {
  return activeBoard === null ? bigBoard[board] === EMPTY : board === activeBoard;
}

function isPlayable(state: UltimateTicTacToeState, place: Place): boolean {
  return isInPlay(state, place.board) && squareAt(state, place) === EMPTY;
}

function legalMoves(state: UltimateTicTacToeState): UltimateTicTacToeMove[] {
  return PLACES.filter((place) => isPlayable(state, place)).map(cellOf);
}

function whereToPlay({ activeBoard }: UltimateTicTacToeState): Phrase {
  return activeBoard === null ? phrase('ultimate.anyBoard') : boardName(activeBoard);
}

function refusalOf(state: UltimateTicTacToeState, { board }: Place): Refusal {
  const [isTaken, name, where] = [isInPlay(state, board), boardName(board), whereToPlay(state)];
  const sentence = isTaken ? phrase('ultimate.taken', { where }) : phrase('ultimate.wrongBoard', { name, where });
  const example = JSON.stringify(legalMoves(state)[0]);
  return new Refusal('illegal-move', sentence, {
    detail: phrase('ultimate.detail', { isTaken, name, where, example }),
  });
}

function messageAfter(state: UltimateTicTacToeState, playedBoard: number): Message {
  const winner = winnerOf(state.bigBoard);
  if (winner) return phrase('ultimate.won', { winner: playerOf(winner, state) });
  if (!state.bigBoard.includes(EMPTY)) return phrase('ultimate.drawn');

  const taker = markIn(state.bigBoard.charAt(playedBoard));
  const who = playerOf(state.toMove, state);
  const turn = prompt(seatToMove(state), who, phrase('ultimate.yourTurn', { who, where: whereToPlay(state) }));
  return taker
    ? [phrase('ultimate.takesBoard', { taker: playerOf(taker, state), name: boardName(playedBoard) }), turn]
    : turn;
}
