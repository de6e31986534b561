import type { Advice, Adviser } from '../../kit/advice';
import { at } from '../../kit/arrays';
import { phrase, type Phrase } from '../../kit/message';
import { countCandidates, type CandidateCounts } from './candidates';
import { lettersByFrequency } from './frequency';
import type { HangmanTypes } from './types';

export const adviser: Adviser<HangmanTypes> = {
  usesWordList: true,

  hint(view, { options, list }) {
    const untried = lettersByFrequency(options.language).filter((letter) => !view.guessed.includes(letter));
    return (list && likeliest(untried, countCandidates(list, view))) ?? commonest(untried);
  },
};

/** The untried letter that is in the most fitting entries; the first wins a tie. Null if none is in any. */
function likeliest(untried: string[], { fitting, having }: CandidateCounts): Advice<HangmanTypes> | null {
  const counts = untried.map((letter) => having.get(letter) ?? 0);
  const most = Math.max(...counts);
  if (most === 0) return null;
  const letter = at(untried, counts.indexOf(most));
  return { move: { letter }, reason: explain(letter, most, fitting) };
}

function explain(letter: string, having: number, fitting: number): Phrase {
  if (fitting === 1) return phrase('hangman.hint.onlyAnswer', { letter });
  if (having === fitting) return phrase('hangman.hint.inAll', { fitting, letter });
  return phrase('hangman.hint.inMost', { fitting, letter, having });
}

function commonest(untried: string[]): Advice<HangmanTypes> {
  const letter = at(untried, 0);
  return { move: { letter }, reason: phrase('hangman.hint.common', { letter }) };
}
