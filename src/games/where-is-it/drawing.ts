import { beside, numberedGrid, type Drawing } from '../../kit/drawing';
import { phrase } from '../../kit/message';
import type { WhereIsItTypes } from './types';

const LETTERS = { red: 'R', orange: 'O', yellow: 'Y', black: 'B' };
const KEY = [
  phrase('whereIsIt.key.red'),
  phrase('whereIsIt.key.orange'),
  phrase('whereIsIt.key.yellow'),
  phrase('whereIsIt.key.black'),
  phrase('whereIsIt.key.untried'),
];

export const drawing: Drawing<WhereIsItTypes> = {
  draw({ board, hotSquare }, say) {
    const squares = board.map((colors, row) =>
      colors.map((color, col) => {
        if (color) return LETTERS[color];
        return hotSquare?.row === row && hotSquare.col === col ? '*' : '.';
      }),
    );
    const missed = squares.flat().includes('*') ? [phrase('whereIsIt.key.missed')] : [];
    return beside(
      numberedGrid(squares),
      ['', '', ...KEY, ...missed].map((note) => say(note)),
    );
  },
  prompt: () => phrase('whereIsIt.prompt'),
};
