import { boxes, type Drawing } from '../../kit/drawing';
import { phrase } from '../../kit/message';
import { GAP } from './tiles';
import type { SlidingPuzzleTypes } from './types';

export const drawing: Drawing<SlidingPuzzleTypes> = {
  draw: ({ board }) =>
    boxes(board.map((row) => row.map((tile) => ` ${String(tile === GAP ? '' : tile).padStart(2)} `))),
  prompt: () => phrase('sliding.prompt'),
};
