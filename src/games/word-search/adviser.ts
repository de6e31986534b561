import type { Adviser } from '../../kit/advice';
import { at } from '../../kit/arrays';
import { lettersOf } from '../../kit/letters';
import { placeOf } from './guess';
import type { WordSearchDirection, WordSearchTypes } from './types';

const READINGS: Record<WordSearchDirection, string> = {
  forward: 'to the right',
  backward: 'backwards, to the left',
  up: 'straight up',
  down: 'straight down',
  'up-forward': 'on a slant, up and to the right',
  'up-backward': 'on a slant, up and to the left',
  'down-forward': 'on a slant, down and to the right',
  'down-backward': 'on a slant, down and to the left',
};

export const adviser: Adviser<WordSearchTypes> = {
  hint({ view, options, listedWords }) {
    const word = at(
      listedWords,
      view.words.findIndex(({ found }) => !found),
    );
    const { from, to, direction } = placeOf({ ...options, grid: view.grid }, word);
    const letters = lettersOf(word);
    return {
      move: { from, to },
      reason: `A word of ${letters.length} letters starts at this '${at(letters, 0)}' and reads ${READINGS[direction]}.`,
    };
  },
};
