import { adviserInputOf } from '../../src/games/adviser-input';
import { ticTacToe } from '../../src/games/tic-tac-toe/rules';
import { ultimateTicTacToe } from '../../src/games/ultimate-tic-tac-toe/rules';
import { search } from '../../src/play/search';
import { SearchPool } from '../../src/play/search-pool';

function hardMoveIn(rules) {
  const state = rules.play(rules.deal({}, { round: 1 }), { row: 1, col: 1 }).state;
  return { kind: rules.kind, question: adviserInputOf(rules, { setup: {}, state }), seed: 'pool', level: 'hard' };
}

test('a full pool turns heavy searches away, still answers light ones, and recovers', async () => {
  const pool = new SearchPool(2);
  const [heavy, light] = [hardMoveIn(ultimateTicTacToe), hardMoveIn(ticTacToe)];
  const settled = await Promise.allSettled([heavy, heavy, heavy, light].map((task) => pool.run(task)));
  expect(settled.map(({ status, reason }) => reason?.code ?? status)).toEqual([
    'fulfilled',
    'fulfilled',
    'unavailable',
    'fulfilled',
  ]);
  expect(await pool.run(heavy)).toEqual(search(heavy));
  await pool.close();
});
