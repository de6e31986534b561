import { ultimateTicTacToe } from '../../../src/games/ultimate-tic-tac-toe/rules';
import { asMs, asPercent, atLeast, atMost, percentile, sized, type Figure } from '../figures';
import { duel, shareOf, tally } from './duels';

const QUICK_GAMES = sized(400, 2);
const HARD_GAMES = sized(100, 1);

export function measure(): Figure[] {
  const easyRandom = duel(ultimateTicTacToe, 'easy', 'random', QUICK_GAMES);
  const mediumEasy = duel(ultimateTicTacToe, 'medium', 'easy', QUICK_GAMES);
  const hardRandom = duel(ultimateTicTacToe, 'hard', 'random', HARD_GAMES);
  const hardMedium = duel(ultimateTicTacToe, 'hard', 'medium', HARD_GAMES);
  const hardMs = [...hardRandom.moveMs, ...hardMedium.moveMs];
  return [
    tally(easyRandom),
    tally(mediumEasy),
    atLeast(`${hardRandom.name}, won`, shareOf(hardRandom, 'won'), 0.98, asPercent),
    atLeast(`${hardMedium.name}, won`, shareOf(hardMedium, 'won'), 0.75, asPercent),
    atMost('hard move, median', percentile(hardMs, 0.5), 100, asMs),
    { name: 'hard move, p99', value: asMs(percentile(hardMs, 0.99)) },
    { name: 'medium move, median', value: asMs(percentile(mediumEasy.moveMs, 0.5)) },
  ];
}
