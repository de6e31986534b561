import { at } from '../../kit/arrays';
import { boxes, type Drawing } from '../../kit/drawing';
import { phrase } from '../../kit/message';
import type { TicTacToeTypes } from './types';

export const drawing: Drawing<TicTacToeTypes> = {
  draw({ board, winningLine }) {
    const squares = board.map((marks, row) =>
      marks.map((mark, col) => {
        const wins = winningLine?.some((cell) => cell.row === row && cell.col === col);
        return wins ? `[${mark}]` : ` ${mark ?? ' '} `;
      }),
    );
    // The boxes alternate between rules and rows.
    const labels = ['row', '  0', '   ', '  1', '   ', '  2', '   '];
    return ['col   0   1   2', ...boxes(squares).map((line, index) => `${at(labels, index)} ${line}`)];
  },
  seat: ({ marks }, seat) => at(marks, seat),
  prompt: () => phrase('ticTacToe.prompt'),
};
