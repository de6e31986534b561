import { whereIsIt } from '../../../src/games/where-is-it/rules';
import { range } from '../../../src/kit/arrays';
import { asDecimal, asMs, atMost, mean, type Figure } from '../figures';
import { dealt, followingHints } from './following';

/** The turns that following the hints takes, for each place of the hot square. */
export function turnsBySquare(size: number): number[] {
  const round = dealt(whereIsIt, { size });
  return range(size * size).map(
    (hotSquare) => followingHints(whereIsIt, { ...round, state: { ...round.state, hotSquare } }).guessed.length,
  );
}

export function measure(): Figure[] {
  const standard = turnsBySquare(8);
  const start = performance.now();
  const largest = turnsBySquare(12);
  const msPerTurn = (performance.now() - start) / largest.length / mean(largest);
  return [
    atMost('Mean turns over the 64 squares', mean(standard), 4.7, asDecimal),
    { name: 'Most turns on 8×8', value: String(Math.max(...standard)) },
    { name: 'Mean turns on 12×12', value: asDecimal(mean(largest)) },
    { name: 'Mean time of a hint and its move on 12×12', value: asMs(msPerTurn) },
  ];
}
