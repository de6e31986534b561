import { inRows } from '../../kit/arrays';
import type { Drawing } from '../../kit/drawing';
import { phrase } from '../../kit/message';
import type { SimonTypes } from './types';

const PER_LINE = 10;

export const drawing: Drawing<SimonTypes> = {
  draw: ({ sequence, entered }, say) => [
    say(phrase('simon.shows')),
    ...inRows(sequence, PER_LINE).map((buttons) => `  ${buttons.join(' ')}`),
    '',
    say(phrase('simon.pressed', { entered, length: sequence.length })),
  ],
  prompt: () => phrase('simon.prompt'),
};
