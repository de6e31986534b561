import { otherMark, type Mark } from '../tic-tac-toe/marks';
import { hasBit, membersOf } from './masks';
import { boardName } from './places';
import { LOSS, WIN } from './playout';
import { placeOfMove, type Position } from './position';
import type { SearchResult } from './search';

const PLAYER = 0;
const RIVAL = 1;

/** Says what the move does in its own board, then what comes of it. */
export function reasonFor(position: Position, { move, proven }: SearchResult, mark: Mark): string {
  const rival = otherMark(mark);
  const after = position.after(move);
  if (after.isWon) return 'This square gives you three boards in a row, so you win!';
  if (after.playable === 0) return 'This square closes the last board, and the game is a draw.';
  if (position.moves().length === 1) return 'This is the only square that you can play.';

  const effect = effectOf(position, move, rival);
  if (proven === WIN) return `${effect} Play carefully, and you can win whatever ${rival} does!`;
  if (proven === LOSS) return `${effect} ${rival} can win with careful play, but might slip up.`;
  return `${effect} ${whereItSends(after, rival)}`;
}

function effectOf(position: Position, move: number, rival: Mark): string {
  const { board, square } = placeOfMove(move);
  const name = boardName(board);
  const after = position.after(move);
  if (position.takesBoard(move)) {
    if (hasBit(position.decidingBoards(RIVAL), board))
      return `This square wins ${name}, which ${rival} needed for three in a row.`;
    const leadsOn = after.decidingBoards(PLAYER) & ~position.decidingBoards(PLAYER);
    return `This square wins ${name}${leadsOn ? ', and puts you one board away from three in a row' : ''}.`;
  }
  if (hasBit(position.takingSquares(RIVAL, board), square))
    return `This square blocks a line of ${rival}'s in ${name}.`;
  if (after.takingSquares(PLAYER, board) & ~position.takingSquares(PLAYER, board)) {
    return `This square puts you one away from three in a row in ${name}.`;
  }
  return 'I tried out lots of games from here, and this square looked best.';
}

function whereItSends(after: Position, rival: Mark): string {
  const [board, ...others] = membersOf(after.playable);
  if (board === undefined || others.length > 0) return `Then ${rival} may pick any open board.`;
  const sending = `It sends ${rival} to ${boardName(board)}`;
  return after.takingSquares(RIVAL, board) ? `${sending}.` : `${sending}, which ${rival} cannot win in one move.`;
}
