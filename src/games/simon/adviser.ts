import type { Adviser } from '../../kit/advice';
import { at } from '../../kit/arrays';
import type { SimonTypes } from './types';

export const adviser: Adviser<SimonTypes> = {
  hint({ view: { sequence, entered } }) {
    const button = at(sequence, entered);
    const reason =
      entered === 0
        ? `Simon's sequence starts with ${button}.`
        : `You have pressed ${entered} of ${sequence.length}, ending with ${at(sequence, entered - 1)}. Next comes ${button}.`;
    return { move: { buttons: [button] }, reason };
  },
};
