import { bodyOf, useApi } from '../support/api';
import { watch } from '../support/stream';
import { inShort, timedGames } from '../support/timed-games';

const api = useApi();
const { setTime, nobody, player, group, simon, endSimon, rows } = timedGames(api);

beforeEach(() => setTime('2030-05-15T12:00:00Z'));

/** One better game in each of an earlier month, week and day. */
async function earlierGames(play) {
  for (const [index, day] of ['04-30', '05-12', '05-13'].entries()) {
    setTime(`2030-${day}T12:00:00Z`);
    await play(index);
  }
  setTime('2030-05-15T12:00:00Z');
}

test('an anonymous game has its ranks on the list, where seconds break no tie', async () => {
  await earlierGames(async () => api.claim(await simon(nobody, 2), 'Heron'));
  await api.claim(await simon(nobody, 1, 3), 'Wren');
  const game = await simon(nobody, 1, 61.5);
  const ranks = { all: 4, month: 3, week: 2, day: 1 };
  expect(game.highScore).toMatchObject({ rank: 4, ranks, personalBest: null, entryId: null });

  const { highScore } = await api.claim(game, 'Otter');
  expect(highScore).toMatchObject({ ranks, personalBest: null });
  expect(highScore.top[3]).toMatchObject({ name: 'Otter', seconds: 61, playerId: null, externalId: null });
  expect(await rows(nobody, 'simon?period=day')).toEqual(['1. Otter 1 in 61', '1. Wren 1 in 3']);

  setTime('2030-05-20T00:00:00Z');
  expect((await api.read(game)).highScore.ranks).toEqual({ all: 4, month: 3, week: null, day: null });
});

test("a player's game has the ranks and the top of their standings", async () => {
  const [, otter, ...others] = await group({}, 'Otter', 'Heron', 'Wren', 'Vole');
  await earlierGames((index) => simon(others[index], 2, index));
  const { highScore } = await simon(otter, 2, 30);
  expect(highScore).toMatchObject({ rank: 4, ranks: { all: 4, month: 3, week: 2, day: 1 }, qualifies: true });
  expect(highScore.top.map(inShort)).toEqual(await rows(otter, 'simon?group=mine'));
  expect(highScore.top[3].id).toBe(highScore.entryId);
});

test('`personalBest` takes a higher score, or the same in fewer seconds', async () => {
  const otter = await player('Otter');
  const isBest = async (score, seconds) => (await simon(otter, score, seconds)).highScore.personalBest;
  expect([await isBest(0, 1), await isBest(2, 9), await isBest(1, 1)]).toEqual([false, true, false]);
  expect([await isBest(2, 9), await isBest(2, 8), await isBest(3, 99)]).toEqual([false, true, true]);
});

test("a player's unranked game has no ranks, but shows the top", async () => {
  const [, otter] = await group({}, 'Otter');
  await simon(otter, 1);
  expect((await simon(otter, 2, 0, { seed: 'known' })).highScore).toMatchObject({
    top: [{ name: 'Otter', score: 1 }],
    ranks: { all: null, month: null, week: null, day: null },
    qualifies: false,
    entryId: null,
  });
});

test('`top` is empty for a caller or a stream that may not read the board', async () => {
  const [[club, otter, heron], [school], wren] = [
    await group({}, 'Otter', 'Heron'),
    await group({}),
    await player('Wren'),
  ];
  await simon(heron, 2);
  const game = await otter.client.deal('simon');
  const viewers = [heron, club, school, wren, nobody];
  const streams = await Promise.all(viewers.map(({ headers }) => watch(api, game, headers)));
  await endSimon(otter, game, 1);

  const namesIn = ({ highScore }) => highScore.top.map(({ name }) => name).join();
  const asRead = () => Promise.all(viewers.map(async ({ client }) => namesIn(await client.read(game))));
  const asStreamed = streams.map(async (stream) => {
    let shown = await stream.next();
    while (shown.status !== 'over') shown = await stream.next();
    stream.close();
    return namesIn(shown);
  });
  expect(await Promise.all(asStreamed)).toEqual(['Heron,Otter', 'Heron,Otter', '', '', '']);
  expect(await asRead()).toEqual(['Heron,Otter', 'Heron,Otter', '', '', '']);

  bodyOf(await club.client.patch('/v1/groups/mine', { public: true }));
  expect(await asRead()).toEqual(Array(5).fill('Heron,Otter'));
});
