import { at, inRows, range } from '../../kit/arrays';
import { beside } from '../../kit/drawing';
import { indexOf } from '../../kit/grid';
import type { Drawing } from '../../kit/rules';
import { placeOf } from './places';
import type { UltimateTicTacToeTypes, UltimateTicTacToeView } from './types';

const RULE = '+-------+-------+-------+';

export const drawing: Drawing<UltimateTicTacToeTypes> = {
  draw: (view) => beside(bigBoard(view), ['', ...smallBoards(view), '', ...key(view)]),
  seat: ({ marks }, seat) => at(marks, seat),
  prompt: () => 'Pick a square by its row and column:',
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

function smallBoards({ smallBoards }: UltimateTicTacToeView): string[] {
  const rows = smallBoards.map((row) => row.map((standing) => (standing === 'draw' ? '=' : (standing ?? '.'))));
  return ['Boards won', ...rows.map((row) => `  ${row.join(' ')}`)];
}

function key({ activeBoard, smallBoards }: UltimateTicTacToeView): string[] {
  return [
    ...(activeBoard ? ['* where you can play'] : []),
    ...(smallBoards.flat().includes('draw') ? ['= a drawn board'] : []),
  ];
}
