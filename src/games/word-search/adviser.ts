import type { Adviser } from '../../kit/advice';
import { at } from '../../kit/arrays';
import { lettersOf } from '../../kit/letters';
import { phrase } from '../../kit/message';
import { placeOf } from './guess';
import type { WordSearchTypes } from './types';
import { caseOf } from './wording';

export const adviser: Adviser<WordSearchTypes> = {
  hint(view, { options, listedWords }) {
    const word = at(
      listedWords,
      view.words.findIndex(({ found }) => !found),
    );
    const { from, to, direction } = placeOf({ ...options, grid: view.grid }, word);
    const letters = lettersOf(word);
    return {
      move: { from, to },
      reason: phrase(view.direction === 'rtl' ? 'wordSearch.hintRightToLeft' : 'wordSearch.hint', {
        length: letters.length,
        letter: at(letters, 0),
        direction: caseOf(direction),
      }),
    };
  },
};
