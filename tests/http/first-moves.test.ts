import { bodyOf, useApi } from '../support/api';
import { each, invite, playAs, X_WINS } from '../support/opponents';
import { timedGames } from '../support/timed-games';

const api = useApi({ RATE_LIMIT: '0' });
const { setTime, wait, player, group, stats } = timedGames(api);
const classOf = async (...names) => (await group({}, ...names)).slice(1);

beforeEach(() => setTime('2030-03-04T12:00:00Z'));

async function match([one, other], kind = 'tic-tac-toe') {
  await one.client.deal(kind, { match: true });
  return other.client.deal(kind, { match: true });
}

test('two who meet again and again take turns to begin, whoever asks first', async () => {
  const players = await classOf('Ann', 'Ben');
  const firsts = [];
  for (let count = 0; count < 6; count++) {
    const game = await match(players);
    expect(game.view.marks[game.seatToMove]).toBe('X');
    firsts.push(game.seatToMove);
    await playAs(players, game, X_WINS);
  }
  expect([0, 2, 4].map((index) => firsts[index] + firsts[index + 1])).toEqual([1, 1, 1]);
});

test('a newcomer begins against someone who has only gone first', async () => {
  const [ann, ben, cat] = await classOf('Ann', 'Ben', 'Cat');
  await playAs([ann, ben], await invite([ann, ben]), X_WINS);
  expect((await match([ann, cat])).seatToMove).toBe(1);
});

test.each(['tic-tac-toe', 'memory'])('a tie in %s is drawn by a lot that calling off does not change', async (kind) => {
  const firsts = new Set();
  // Forty lots all fall alike once in 500,000,000,000 runs.
  for (let count = 0; count < 40 && (count < 3 || firsts.size < 2); count++) {
    const players = await classOf('Ann', 'Ben');
    const game = await match(players, kind);
    firsts.add(game.seatToMove);
    await players[0].client.resign(game);
    expect((await match(players.toReversed(), kind)).seatToMove).toBe(1 - game.seatToMove);
  }
  expect(firsts).toEqual(new Set([0, 1]));
});

test('a rematch passes the first move on, unless the last round was called off', async () => {
  const players = await classOf('Ann', 'Ben');
  const again = async (over) => {
    await players[0].client.next(over);
    return bodyOf(await players[1].client.post(over.links.next));
  };
  const first = await match(players);
  const second = await again(await playAs(players, first, X_WINS));
  const third = await again(await players[first.seatToMove].client.resign(second));
  wait(61);
  const fourth = await again(third);
  const fifth = await again(await playAs(players, fourth, X_WINS));
  const starters = [second, third, fourth, fifth].map(({ seatToMove }) => seatToMove === first.seatToMove);
  expect(starters).toEqual([false, false, false, true]);
});

test("memory's first move goes round the table", async () => {
  const rounds = [await api.deal('memory', { players: [{}, {}, {}] })];
  while (rounds.length < 4) rounds.push(await api.next(rounds.at(-1)));
  expect(rounds.map(({ seatToMove }) => seatToMove)).toEqual([0, 1, 2, 0]);
});

test('a round that a bot begins and finishes alone is counted', async () => {
  const ann = await player('Ann');
  let game = await ann.client.deal('memory', { pairs: 2, seed: 'luck', players: [{}, { bot: 'hard' }] });
  while (game.status !== 'over') game = await ann.client.next(game);
  expect(each(game, 'outcome')).toEqual(['lost', 'won']);
  expect(await stats(ann)).toMatchObject([{ played: game.round, lost: 1 }]);
});
