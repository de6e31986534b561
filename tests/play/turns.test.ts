import { ticTacToe } from '../../src/games/tic-tac-toe/rules';
import { deal } from '../../src/play/dealing/deal';
import { Dealer } from '../../src/play/dealing/dealer';
import { resign } from '../../src/play/turns/departures';
import { playMove } from '../../src/play/turns/turns';

test('a game takes 20,000 moves, and can still be given up after them', async () => {
  const now = new Date();
  const dealt = await new Dealer({}, { deal }).firstRound(ticTacToe, {}, now);
  const full = playMove({ ...dealt, moveCount: 19_999 }, { row: 0, col: 0 }, null, now);
  expect(() => playMove(full, { row: 1, col: 1 }, null, now)).toThrow(
    expect.objectContaining({ code: 'limit-reached' }),
  );
  expect(resign(full, 0, now).status).toBe('over');
});
