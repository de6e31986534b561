import { at, inRows, range } from '../../kit/arrays';
import { beside, type Drawing } from '../../kit/drawing';
import { indexOf } from '../../kit/grid';
import { phrase, type Message } from '../../kit/message';
import { placeOf } from './places';
import type { UltimateTicTacToeTypes, UltimateTicTacToeView } from './types';

const RULE = '+-------+-------+-------+';

export const drawing: Drawing<UltimateTicTacToeTypes> = {
  draw: (view, say) =>
    beside(
      bigBoard(view),
      ['', ...smallBoards(view), '', ...key(view)].map((note) => say(note)),
    ),
  seat: ({ marks }, seat) => at(marks, seat),
  prompt: () => phrase('ticTacToe.prompt'),
};

function bigBoard({ board, activeBoard }: UltimateTicTacToeView): string[] {
  const active = activeBoard && indexOf(activeBoard, 3);
  const inThrees = (squares: string[], divider: string) =>
    inRows(squares, 3)
      .map((three) => three.join(' '))
      .join(divider);
  const rows = board.map((marks, row) => {
    const squares = marks.map((mark, col) => mark ?? (placeOf({ row, col }).board === active ? '*' : '.'));
    return `  ${row} | ${inThrees(squares, ' | ')} |`;
  });
  const bands = inRows(rows, 3).flatMap((band) => [...band, `    ${RULE}`]);
  return [`col   ${inThrees(range(9).map(String), '   ')}`, `row ${RULE}`, ...bands];
}

function smallBoards({ smallBoards }: UltimateTicTacToeView): Message[] {
  const rows = smallBoards.map((row) => row.map((standing) => (standing === 'draw' ? '=' : (standing ?? '.'))));
  return [phrase('ultimate.key.boardsWon'), ...rows.map((row) => `  ${row.join(' ')}`)];
}

function key({ activeBoard, smallBoards }: UltimateTicTacToeView): Message[] {
  return [
    ...(activeBoard ? [phrase('ultimate.key.playable')] : []),
    ...(smallBoards.flat().includes('draw') ? [phrase('ultimate.key.drawn')] : []),
  ];
}
