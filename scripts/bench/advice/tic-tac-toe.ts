import { ticTacToe } from '../../../src/games/tic-tac-toe/rules';
import { asMs, asPercent, atMost, mean, sized, type Figure } from '../figures';
import { duel, shareOf, tally } from './duels';

const GAMES = sized(2000, 10);

export function measure(): Figure[] {
  const hard = duel(ticTacToe, 'hard', 'random', GAMES);
  return [
    tally(duel(ticTacToe, 'easy', 'random', GAMES)),
    tally(duel(ticTacToe, 'medium', 'random', GAMES)),
    tally(hard),
    tally(duel(ticTacToe, 'medium', 'easy', GAMES)),
    tally(duel(ticTacToe, 'hard', 'medium', GAMES)),
    atMost('games that hard lost to random', shareOf(hard, 'lost'), 0, asPercent),
    { name: 'hard move, mean', value: asMs(mean(hard.moveMs)) },
  ];
}
