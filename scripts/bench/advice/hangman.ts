import { answersOf } from '../../../src/games/hangman/deck';
import { hangman } from '../../../src/games/hangman/rules';
import { askHint } from '../../../src/kit/adviser-input';
import { range } from '../../../src/kit/arrays';
import { alphabetOf } from '../../../src/kit/letters';
import { Random } from '../../../src/kit/random';
import type { WordList } from '../../../src/kit/vocabulary';
import { BUILT_IN_LISTS } from '../../../src/words/built-in';
import { asMs, asPercent, mean, percentile, sized, type Figure } from '../figures';
import { dealt, followingHints, playedOut } from './following';

const LARGE_LIST = sized(100_000, 1000);

/** The share of a list's answers that the hints solve. Without the list, they go by letter frequency. */
export function winRate(list: WordList, { knowingList }: { knowingList: boolean }): number {
  const { setup, state } = dealt(hangman, {}, { list });
  const wins = answersOf(list).map(({ text, category }) => {
    const round = { setup, state: { ...state, answer: text, category }, list: knowingList ? list : null };
    return Number(hangman.outcomes(followingHints(hangman, round))?.[0] === 'won');
  });
  return mean(wins);
}

/** The index's worst case: every entry has the same length, and none has a category. */
function timesOnLargeList(): Figure[] {
  const random = new Random('large list');
  const { letters } = alphabetOf('en');
  const word = () => Array.from({ length: 8 }, () => random.pick(letters)).join('');
  const entries = range(LARGE_LIST).map(() => ({ text: word(), category: null }));
  const list = { id: 'large', name: 'Large', language: 'en', standard: false, entries };
  const times: number[] = [];
  for (const game of range(20)) {
    playedOut(hangman, dealt(hangman, {}, { seed: `game ${game}`, list }), (question) => {
      const start = performance.now();
      const { move } = askHint(hangman, question, random);
      times.push(performance.now() - start);
      return move;
    });
  }
  return [
    { name: 'First hint on 100,000 entries of one length', value: asMs(times.shift() ?? NaN) },
    { name: 'Later hints on them, median', value: asMs(percentile(times, 0.5)) },
    { name: 'Later hints on them, p95', value: asMs(percentile(times, 0.95)) },
  ];
}

export function measure(): Figure[] {
  const winRates = BUILT_IN_LISTS.slice(-sized(Infinity, 1)).map((list) => {
    const [hinted, blind] = [winRate(list, { knowingList: true }), winRate(list, { knowingList: false })];
    return { name: `Wins on ${list.name}`, value: `${asPercent(hinted)} (by letter frequency ${asPercent(blind)})` };
  });
  return [...winRates, ...timesOnLargeList()];
}
