import { inRows } from '../arrays';
import type { Drawing } from '../rules';
import type { SimonTypes } from './types';

const PER_LINE = 10;

export const drawing: Drawing<SimonTypes> = {
  draw: ({ sequence, entered }) => [
    'Simon shows:',
    ...inRows(sequence, PER_LINE).map((buttons) => `  ${buttons.join(' ')}`),
    '',
    `Pressed so far: ${entered} of ${sequence.length}`,
  ],
  prompt: () =>
    'Change this to the buttons that Simon shows. Press one at a time, or several in order, as in red,blue:',
};
