import { beside, numberedGrid } from '../../kit/drawing';
import type { Drawing } from '../../kit/rules';
import type { WhereIsItTypes } from './types';

const LETTERS = { red: 'R', orange: 'O', yellow: 'Y', black: 'B' };
const KEY = [
  'R  red: the hot square',
  'O  orange: touching it',
  'Y  yellow: in its row or column',
  'B  black: none of those',
  '.  not tried',
];

export const drawing: Drawing<WhereIsItTypes> = {
  draw({ board, hotSquare }) {
    const squares = board.map((colors, row) =>
      colors.map((color, col) => {
        if (color) return LETTERS[color];
        return hotSquare?.row === row && hotSquare.col === col ? '*' : '.';
      }),
    );
    const missed = squares.flat().includes('*') ? ['*  where it was hiding'] : [];
    return beside(numberedGrid(squares), ['', '', ...KEY, ...missed]);
  },
  prompt: () => 'Look in a square by its row and column:',
};
