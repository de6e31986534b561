import { slidingPuzzle as rules } from '../../../src/games/sliding-puzzle/rules';
import { besideGap, GAP, shuffledTiles, solvedTiles, swapped } from '../../../src/games/sliding-puzzle/tiles';
import type { SlidingPuzzlePlan } from '../../../src/games/sliding-puzzle/types';
import { adviserInputOf, askHint } from '../../../src/kit/adviser-input';
import { inRows, range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import { createDictionary } from '../../../src/words/dictionary';
import { asDecimal, asMs, atMost, mean, sized, type Figure } from '../figures';

/** The mean over all solvable 4×4 positions, from Korf and Schultze's complete search (2005). */
const MEAN_OPTIMUM_4X4 = 52.59;
const MAX_HINT_MS = 250;
const MAX_TURNS = 2000;

const dictionary = createDictionary();

interface Game {
  start: number[];
  turns: number;
  slowestMs: number;
}

export function measure(): Figure[] {
  const [three, four] = [playGames(3, 200), playGames(4, 400)];
  const optima = exactOptima(3);
  const optimum = mean(three.map(({ start }) => optima.get(start.join()) ?? NaN));
  return [
    ...figuresOf(3, three),
    { name: '3×3, turns over the exact optima of the same deals', value: asRatio(meanTurns(three) / optimum) },
    ...figuresOf(4, four),
    atMost(
      `4×4, mean turns over the published mean optimum of ${MEAN_OPTIMUM_4X4}`,
      meanTurns(four) / MEAN_OPTIMUM_4X4,
      1.1,
      asRatio,
    ),
    ...figuresOf(5, playGames(5, 60)),
    ...figuresOf(6, playGames(6, 60)),
  ];
}

const asRatio = (ratio: number) => ratio.toFixed(3);
const meanTurns = (games: Game[]) => mean(games.map(({ turns }) => turns));

function figuresOf(size: number, games: Game[]): Figure[] {
  const slowestMs = Math.max(...games.map((game) => game.slowestMs));
  return [
    { name: `${size}×${size}, mean turns over ${games.length} uniform deals`, value: asDecimal(meanTurns(games)) },
    atMost(`${size}×${size}, slowest hint`, slowestMs, MAX_HINT_MS, asMs),
  ];
}

function playGames(size: number, count: number): Game[] {
  return range(sized(count, 1)).map((deal) => followHints(size, new Random(`sliding puzzle ${size} ${deal}`)));
}

function followHints(size: number, random: Random): Game {
  const start = shuffledTiles(size, random);
  const setup = rules.setUp({ board: inRows(start, size) });
  let state = rules.deal(setup, { random, round: 1, seats: 1, first: 0, previous: null, list: null, dictionary });
  let plan: SlidingPuzzlePlan | undefined;
  let slowestMs = 0;
  while (!rules.outcomes(state)) {
    const question = adviserInputOf(rules, { setup, state }, { plan });
    const began = performance.now();
    const advice = askHint(rules, question, random);
    slowestMs = Math.max(slowestMs, performance.now() - began);
    const step = rules.play(state, advice.move, { random, dictionary });
    if (!step || state.turns === MAX_TURNS) throw new Error(`The hints did not solve ${start.join()}`);
    state = step.state;
    plan = advice.plan;
  }
  return { start, turns: state.turns, slowestMs };
}

/** The fewest turns for every solvable position, by breadth-first search from the solved one. */
function exactOptima(size: number): Map<string, number> {
  const queue = [{ tiles: solvedTiles(size), turns: 0 }];
  const optima = new Map([[solvedTiles(size).join(), 0]]);
  for (const { tiles, turns } of queue) {
    for (const tile of besideGap(tiles, size)) {
      const next = swapped(tiles, tile, GAP);
      if (optima.has(next.join())) continue;
      optima.set(next.join(), turns + 1);
      queue.push({ tiles: next, turns: turns + 1 });
    }
  }
  return optima;
}
