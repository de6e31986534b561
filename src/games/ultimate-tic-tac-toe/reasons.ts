import { phrase, type Message } from '../../kit/message';
import { otherMark, type Mark } from '../tic-tac-toe/marks';
import { hasBit, membersOf } from './masks';
import { boardName } from './places';
import { LOSS, WIN } from './playout';
import { placeOfMove, type Position } from './position';
import type { SearchResult } from './search';

const PLAYER = 0;
const RIVAL = 1;

/** Says what the move does in its own board, then what comes of it. */
export function reasonFor(position: Position, { move, proven }: SearchResult, mark: Mark): Message {
  const rival = otherMark(mark);
  const after = position.after(move);
  if (after.isWon) return phrase('ultimate.hint.wins');
  if (after.playable === 0) return phrase('ultimate.hint.closesLast');
  if (position.moves().length === 1) return phrase('ultimate.hint.onlyMove');

  const effect = effectOf(position, move, rival);
  if (proven === WIN) return [effect, phrase('ultimate.hint.canWin', { rival })];
  if (proven === LOSS) return [effect, phrase('ultimate.hint.canLose', { rival })];
  return [effect, whereItSends(after, rival)];
}

function effectOf(position: Position, move: number, rival: Mark): Message {
  const { board, square } = placeOfMove(move);
  const name = boardName(board);
  const after = position.after(move);
  if (position.takesBoard(move)) {
    if (hasBit(position.decidingBoards(RIVAL), board)) return phrase('ultimate.hint.takesNeeded', { name, rival });
    const leadsOn = after.decidingBoards(PLAYER) & ~position.decidingBoards(PLAYER);
    return leadsOn ? phrase('ultimate.hint.takesAndThreatens', { name }) : phrase('ultimate.hint.takes', { name });
  }
  if (hasBit(position.takingSquares(RIVAL, board), square)) return phrase('ultimate.hint.blocks', { rival, name });
  if (after.takingSquares(PLAYER, board) & ~position.takingSquares(PLAYER, board)) {
    return phrase('ultimate.hint.threatens', { name });
  }
  return phrase('ultimate.hint.looksBest');
}

function whereItSends(after: Position, rival: Mark): Message {
  const [board, ...others] = membersOf(after.playable);
  if (board === undefined || others.length > 0) return phrase('ultimate.hint.freesRival', { rival });
  const terms = { rival, name: boardName(board) };
  return after.takingSquares(RIVAL, board)
    ? phrase('ultimate.hint.sends', terms)
    : phrase('ultimate.hint.sendsSafely', terms);
}
