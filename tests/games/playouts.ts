import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { range } from '../../src/kit/arrays';
import { Random } from '../../src/kit/random';
import { DEFAULT_LIST } from '../../src/kit/vocabulary';
import { BUILT_IN_LISTS } from '../../src/words/built-in';
import { createDictionary } from '../../src/words/dictionary';

/**
 * What a game tells the random-play suite, as `samples` in `tests/games/<kind>/samples.ts`. It must give either
 * `withOtherSecrets` or `stateFromView`; the rest is optional.
 */
export interface Samples {
  /** Options to play with, besides the defaults. */
  requests?: object[];
  /** Legal moves to choose from, where the rules list none or a blind choice gets nowhere. */
  candidateMoves?(state): object[];
  /** Moves to be refused, besides those that are listed only in other positions. */
  forbiddenMoves?(state): object[];
  /** For a game that random play seldom finishes: the number of moves after which to leave it. */
  stopAfter?: number;
  /** For a game with secrets: the same position as the players know it, with all that is hidden drawn afresh. */
  withOtherSecrets?(state, random: Random): object;
  /** States that a game has no secret, and proves it by rebuilding the whole state from what every player is shown. */
  stateFromView?(view, seatToMove: number): object;
}

const SEEDS = 3;
const ROUNDS = 2;
const MAX_MOVES = 2000;

export const dictionary = createDictionary();

export function samplesOf(kind): Samples {
  const file = join(__dirname, kind, 'samples.ts');
  return existsSync(file) ? createRequire(__filename)(file).samples : {};
}

/** Makes any later change to the value throw. */
export function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export function dealRound(rules, { setup, seed, round, seats, previous }) {
  const id = rules.wordList?.(setup, round);
  const list = BUILT_IN_LISTS.find((each) => each.id === (id === DEFAULT_LIST ? 'everything' : id)) ?? null;
  const first = (round - 1) % seats;
  return frozen(rules.deal(setup, { random: new Random(seed), round, seats, first, previous, list, dictionary }));
}

function playOut(rules, samples, terms) {
  const random = new Random(`moves of ${terms.seed}`);
  const turns = [];
  let state = dealRound(rules, terms);
  const start = state;
  while (!rules.outcomes(state) && turns.length < (samples.stopAfter ?? MAX_MOVES)) {
    const move = frozen(random.pick(samples.candidateMoves?.(state) ?? rules.legalMoves(state)));
    const step = rules.play(state, move, { dictionary });
    turns.push({ state, move, step });
    state = frozen(step.state);
  }
  return { ...terms, start, turns, end: state };
}

/** Random games for each sample request and each end of the range of seats, with every argument frozen. */
export function playouts(rules, samples) {
  const games = [];
  for (const request of [{}, ...(samples.requests ?? [])]) {
    const setup = frozen(rules.setUp(frozen(request)));
    for (const seats of new Set([rules.seats.min, rules.seats.max])) {
      for (const series of range(SEEDS)) {
        let previous = null;
        for (let round = 1; round <= ROUNDS; round++) {
          const seed = JSON.stringify([request, seats, series, round]);
          const game = playOut(rules, samples, { setup, seed, round, seats, previous });
          games.push(game);
          previous = game.end;
        }
      }
    }
  }
  return games;
}
