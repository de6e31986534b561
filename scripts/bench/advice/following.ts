import type { AdviserInput } from '../../../src/kit/advice';
import { adviserInputOf, askHint } from '../../../src/kit/adviser-input';
import { Random } from '../../../src/kit/random';
import type { GameTypes, Rules } from '../../../src/kit/rules';
import type { Dictionary, WordList } from '../../../src/kit/vocabulary';

const NO_WORDS: Dictionary = { has: () => false, rudeWords: () => [] };

export interface Round<T extends GameTypes> {
  setup: T['setup'];
  state: T['state'];
  list: WordList | null;
}

export function dealt<T extends GameTypes>(
  rules: Rules<T>,
  request: T['request'],
  { seed = '', seats = 1, list = null }: { seed?: string; seats?: number; list?: WordList | null } = {},
): Round<T> {
  const setup = rules.setUp(request);
  const dealing = { random: new Random(seed), round: 1, seats, first: 0, previous: null, list, dictionary: NO_WORDS };
  return { setup, state: rules.deal(setup, dealing), list };
}

/** Plays a round to its end with the moves that `choose` gives, and returns the last state. */
export function playedOut<T extends GameTypes>(
  rules: Rules<T>,
  { setup, state, list }: Round<T>,
  choose: (question: AdviserInput<T>) => T['move'],
): T['state'] {
  const history: AdviserInput<T>['history'] = [];
  while (!rules.outcomes(state)) {
    const question = adviserInputOf(rules, { setup, state }, { history, list });
    const move = choose(question);
    const step = rules.play(state, move, { random: new Random('dice'), dictionary: NO_WORDS });
    if (!step) throw new Error(`${JSON.stringify(move)} is not a move`);
    history.push({ seat: question.seat, move, result: step.result ?? {} });
    state = step.state;
  }
  return state;
}

export function followingHints<T extends GameTypes>(rules: Rules<T>, round: Round<T>): T['state'] {
  const random = new Random('hints');
  return playedOut(rules, round, (question) => askHint(rules, question, random).move);
}
