import { definitionOf, rulesOf } from '../../../src/own-games/definition';
import { defaultExportOf } from '../../../src/own-games/load';
import { inPackage } from '../../tools';
import { duel, shareOf, tally } from '../advice/duels';
import { asMs, asPercent, atLeast, atMost, percentile, sized, type Figure } from '../figures';

export async function measure(): Promise<Figure[]> {
  const rules = rulesOf(definitionOf(await defaultExportOf(inPackage('docs/four-in-a-row.mjs'))));
  const hardRandom = duel(rules, 'hard', 'random', sized(100, 1));
  const hardMedium = duel(rules, 'hard', 'medium', sized(30, 1));
  const hardMs = [...hardRandom.moveMs, ...hardMedium.moveMs];
  return [
    tally(duel(rules, 'easy', 'random', sized(200, 2))),
    tally(duel(rules, 'medium', 'easy', sized(200, 2))),
    tally(hardMedium),
    atLeast(`${hardRandom.name}, won`, shareOf(hardRandom, 'won'), 0.95, asPercent),
    atMost('hard move, median', percentile(hardMs, 0.5), 120, asMs),
    { name: 'hard move, p99', value: asMs(percentile(hardMs, 0.99)) },
  ];
}
