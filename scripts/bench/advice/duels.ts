import type { BotLevel } from '../../../src/kit/advice';
import { adviserInputOf, askBot } from '../../../src/kit/adviser-input';
import { at, range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import type { GameTypes, Outcome, Rules } from '../../../src/kit/rules';
import { createDictionary } from '../../../src/words/dictionary';
import { asPercent, type Figure } from '../figures';

type Player = BotLevel | 'random';

/** How a series of games went for the first of its two players. */
export interface Duel {
  name: string;
  outcomes: Outcome[];
  /** How long each of their moves took. */
  moveMs: number[];
}

const dictionary = createDictionary();

/** Plays seeded games of a two-seat kind, in which the players take turns to open. */
export function duel<T extends GameTypes>(rules: Rules<T>, player: Player, rival: Player, games: number): Duel {
  const setup = rules.setUp({});
  const moveMs: number[] = [];
  const outcomes = range(games).map((game) => {
    const random = new Random(`${player} against ${rival}, game ${game}`);
    let state = rules.deal(setup, {
      random,
      round: game + 1,
      seats: 2,
      first: game % 2,
      previous: null,
      list: null,
      dictionary,
    });
    for (;;) {
      const ending = rules.outcomes(state);
      if (ending) return at(ending, 0);

      const question = adviserInputOf(rules, { setup, state });
      const mover = question.seat === 0 ? player : rival;
      const began = performance.now();
      const move = mover === 'random' ? random.pick(question.legalMoves ?? []) : askBot(rules, question, mover, random);
      if (question.seat === 0) moveMs.push(performance.now() - began);

      const step = rules.play(state, move, { random, dictionary });
      if (!step) throw new Error(`The ${mover} player made no move`);
      state = step.state;
    }
  });
  return { name: `${player} against ${rival}, ${games} games`, outcomes, moveMs };
}

export function shareOf({ outcomes }: Duel, outcome: Outcome): number {
  return outcomes.filter((each) => each === outcome).length / outcomes.length;
}

export function tally(series: Duel): Figure {
  const share = (outcome: Outcome) => asPercent(shareOf(series, outcome));
  return { name: series.name, value: `${share('won')} won, ${share('draw')} drawn, ${share('lost')} lost` };
}
