import { inRows } from '../../kit/arrays';
import type { Drawing } from '../../kit/rules';
import type { SimonTypes } from './types';

const PER_LINE = 10;

export const drawing: Drawing<SimonTypes> = {
  draw: ({ sequence, entered }) => [
    'Simon shows:',
    ...inRows(sequence, PER_LINE).map((buttons) => `  ${buttons.join(' ')}`),
    '',
    `Pressed so far: ${entered} of ${sequence.length}`,
  ],
  prompt: () => 'Put in the buttons that Simon shows, one at a time or several with commas:',
};
