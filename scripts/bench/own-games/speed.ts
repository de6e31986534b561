import { inPackage } from '../../tools';
import { asDecimal, atLeast, percentile, sized, type Figure } from '../figures';
import { withServer } from '../harness';
import { httpPlayer, playDraws } from '../workload';

const CLIENTS = 64;
const ROUNDS = sized(11, 1);
const SECONDS = sized(2, 0.1);

/** The two games take turns on one server. A first round, which warms it up, is not counted. */
export function measure(): Promise<Figure[]> {
  return withServer(
    async ({ url }) => {
      const rateOf = async (kind: string) =>
        (await playDraws(() => httpPlayer(url, undefined, kind), CLIENTS, SECONDS)).movesPerSecond;
      const ratios = [];
      for (let round = 0; round <= ROUNDS; round++)
        ratios.push((await rateOf('noughts')) / (await rateOf('tic-tac-toe')));
      return [
        atLeast("moves a second, a module's game ÷ the built-in one", percentile(ratios.slice(1), 0.5), 0.9, asDecimal),
      ];
    },
    { GAMES: `built-in,${inPackage('tests/own-games/games/noughts.mjs')}` },
  );
}
