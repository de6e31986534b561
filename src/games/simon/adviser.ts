import type { Adviser } from '../../kit/advice';
import { at } from '../../kit/arrays';
import { phrase } from '../../kit/message';
import { nameOf } from './buttons';
import type { SimonTypes } from './types';

export const adviser: Adviser<SimonTypes> = {
  hint({ sequence, entered }) {
    const button = at(sequence, entered);
    const reason =
      entered === 0
        ? phrase('simon.hint.first', { button: nameOf(button) })
        : phrase('simon.hint.next', {
            entered,
            length: sequence.length,
            last: nameOf(at(sequence, entered - 1)),
            button: nameOf(button),
          });
    return { move: { buttons: [button] }, reason };
  },
};
