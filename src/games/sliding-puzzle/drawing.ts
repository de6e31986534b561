import { boxes } from '../../kit/drawing';
import type { Drawing } from '../../kit/rules';
import { GAP } from './tiles';
import type { SlidingPuzzleTypes } from './types';

export const drawing: Drawing<SlidingPuzzleTypes> = {
  draw: ({ board }) =>
    boxes(board.map((row) => row.map((tile) => ` ${String(tile === GAP ? '' : tile).padStart(2)} `))),
  prompt: () => 'Slide a tile that is next to the gap, by its number:',
};
