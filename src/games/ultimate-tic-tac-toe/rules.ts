import { at, inRows, range } from '../../kit/arrays';
import { cellAt } from '../../kit/grid';
import { Refusal } from '../../kit/refusal';
import type { Rules } from '../../kit/rules';
import { prompt, type Message } from '../../kit/wording';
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

export const ultimateTicTacToe: Rules<UltimateTicTacToeTypes> = {
  kind: 'ultimate-tic-tac-toe',
  title: 'Ultimate tic-tac-toe',
  howToPlay:
    'Nine small tic-tac-toe boards make one big one. Win three small boards in a row to win the game. X goes first, ' +
    'anywhere. The square you pick sends the other player to the matching small board: pick a top left square, and ' +
    'they must play in the top left board. A board that is won or full is closed, and a player sent there may pick ' +
    'any open board. A drawn board counts for nobody. If every board closes with no three in a row, it is a draw.',
  creator: 'Nobody knows who made it up. The maths teacher Ben Orlin made it widely known in 2013.',
  seats: { min: 2, max: 2 },
  verb: 'move',
  drawing,
  adviser,

  setUp: () => ({}),
  options: () => ({}),
  deal: (_setup, { first }) => ({
    boards: range(9).map(() => EMPTY.repeat(9)),
    bigBoard: EMPTY.repeat(9),
    activeBoard: null,
    ...openingTurnOrder(first),
  }),
  greeting(state) {
    const first = playerOf('X', state);
    return prompt(state.xSeat, first, `${first} goes first. Pick any square!`);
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

  view: (state, over) => ({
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
};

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

function whereToPlay({ activeBoard }: UltimateTicTacToeState): string {
  return activeBoard === null ? 'any open board' : boardName(activeBoard);
}

function refusalOf(state: UltimateTicTacToeState, { board }: Place): Refusal {
  const fault = isInPlay(state, board) ? 'That square is taken' : `You cannot play in ${boardName(board)} now`;
  const example = JSON.stringify(legalMoves(state)[0]);
  return new Refusal('illegal-move', `${fault}, so pick an empty square in ${whereToPlay(state)}.`, {
    detail: `${fault}. Pick an empty square in ${whereToPlay(state)}, such as ${example}.`,
  });
}

function messageAfter(state: UltimateTicTacToeState, playedBoard: number): Message {
  const winner = winnerOf(state.bigBoard);
  if (winner) return `Three boards in a row: ${playerOf(winner, state)} wins!`;
  if (!state.bigBoard.includes(EMPTY)) return "Every board is closed: it's a draw!";

  const taker = markIn(state.bigBoard.charAt(playedBoard));
  const news = taker ? `${playerOf(taker, state)} takes ${boardName(playedBoard)}!` : '';
  const next = playerOf(state.toMove, state);
  return prompt(seatToMove(state), next, `Your turn, ${next}: play in ${whereToPlay(state)}.`, news);
}
