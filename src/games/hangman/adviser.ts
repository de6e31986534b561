import type { Advice, Adviser } from '../../kit/advice';
import { at } from '../../kit/arrays';
import { countCandidates, type CandidateCounts } from './candidates';
import { lettersByFrequency } from './frequency';
import type { HangmanTypes } from './types';

export const adviser: Adviser<HangmanTypes> = {
  usesWordList: true,

  hint({ view, options, list }) {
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

function explain(letter: string, having: number, fitting: number): string {
  if (fitting === 1) return `Only one answer in the list still fits, and '${letter}' is in it.`;
  const fits = `${fitting} answers in the list still fit`;
  if (having === fitting) return `${fits}, and '${letter}' is in every one.`;
  return `${fits}, and '${letter}' is in ${having} of them. No other new letter is in more.`;
}

function commonest(untried: string[]): Advice<HangmanTypes> {
  const letter = at(untried, 0);
  return { move: { letter }, reason: `Of the letters that you have not tried, '${letter}' is one of the most used.` };
}
