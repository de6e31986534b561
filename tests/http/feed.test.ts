import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { query } from '../support/database';
import { makeMember, makePlayer, signedIn } from '../support/people';
import { X_WINS } from '../support/players';
import { eventually, follow } from '../support/stream';
import { timedGames } from '../support/timed-games';

const api = useApi({ RATE_LIMIT: '0' });
const second = useSecondApi(api);
const { setTime, wait, group, member, simon, read } = timedGames(api);
const FEED = '/v1/groups/mine/events';

const events = async (club, query = '') => (await read(club, FEED + query)).items;
const inShort = ({ type, player, game }) => [type, player.name, game?.outcome].filter(Boolean).join(' ');
const listen = (server, club, headers?, query = '') =>
  follow(server, FEED + query, 'GroupEvent', { ...club.headers, ...headers });

test('tells who joined, and how each game ended', async () => {
  setTime('2030-06-05T12:00:00Z');
  const [club] = await group({});
  const { id } = await makePlayer(api, { name: 'Otter', externalId: 'U1' }, club.headers);
  bodyOf(await club.client.post('/v1/players', { name: 'Otter', externalId: 'U1' }));
  const otter = { client: signedIn(api, { ...club.headers, 'Parlour-Player': 'U1' }) };
  const [best, worse] = [await simon(otter, 2), await simon(otter, 1, 3)];

  const player = { id, name: 'Otter', externalId: 'U1' };
  const game = { kind: 'simon', challenge: null, outcome: 'lost', ranks: { all: 1, day: 1, week: 1, month: 1 } };
  expect(await events(club)).toEqual([
    { id: '1', type: 'player.joined', at: '2030-06-05T12:00:00.000Z', player, game: null },
    {
      id: '2',
      type: 'game.ended',
      at: '2030-06-05T12:00:00.000Z',
      player,
      game: { ...game, id: best.id, score: 2, personalBest: true },
    },
    {
      id: '3',
      type: 'game.ended',
      at: '2030-06-05T12:00:03.000Z',
      player,
      game: { ...game, id: worse.id, score: 1, personalBest: false },
    },
  ]);
});

test('an ending makes one event for each member in it, with no outcome if it was called off', async () => {
  const [club, otter, heron] = await group({}, 'Otter', 'Heron');
  const invite = () => otter.client.deal('tic-tac-toe', { online: true, players: [{}, { playerId: heron.id }] });
  let game = bodyOf(await heron.client.post((await invite()).links.join));
  for (const move of X_WINS) game = await [otter, heron][game.seatToMove].client.play(game, move);
  await heron.client.resign(await invite());
  expect((await events(club, '?cursor=2')).map(inShort)).toEqual([
    'game.invited Heron',
    'game.ended Otter won',
    'game.ended Heron lost',
    'game.invited Heron',
    'game.ended Otter',
    'game.ended Heron',
  ]);
});

test('a repeated move makes no second event, and no other group hears of it', async () => {
  const [[club, otter], [other]] = [await group({}, 'Otter'), await group({})];
  const { links, view } = await otter.client.deal('simon');
  const wrong = { buttons: [view.sequence[0] === 'red' ? 'blue' : 'red'] };
  await Promise.all(
    [api, second, api].map((each) => each.post(links.play, wrong, { ...otter.headers, 'Idempotency-Key': 'once' })),
  );
  expect((await events(club)).map(inShort)).toEqual(['player.joined Otter', 'game.ended Otter lost']);
  expect(await events(other)).toEqual([]);
});

test('events go with their player, and after 30 days, while their ids still serve as cursors', async () => {
  setTime('2030-06-01T00:00:00Z');
  const [club, , heron] = await group({}, 'Otter', 'Heron');
  wait(86_400);
  await member(club, 'Wren');
  const first = await read(club, `${FEED}?limit=2`);
  bodyOf(await club.client.delete(`/v1/players/${heron.id}`), 204);
  expect((await events(club, `?cursor=${first.nextCursor}`)).map(inShort)).toEqual(['player.joined Wren']);
  expect((await events(club)).map(inShort)).toEqual(['player.joined Otter', 'player.joined Wren']);

  wait(29 * 86_400 + 1);
  expect((await events(club)).map(inShort)).toEqual(['player.joined Wren']);
  await api.restart();
  const stored = () => query(api.environment.DATABASE_URL, `SELECT serial FROM "Event" WHERE "groupId" = '${club.id}'`);
  await eventually(async () => (await stored()).length === 1);
  expect(refusal(await club.client.get(`${FEED}?cursor=soon`))).toBe('400 invalid-request');
});

describe('as a stream', () => {
  test('it goes on from Last-Event-ID, and hears of what happens on any server', async () => {
    const [club, otter] = await group({}, 'Otter', 'Heron');
    const stream = await listen(second, club, { 'Last-Event-ID': '1' }, '?cursor=0');
    expect(await stream.next()).toMatchObject({ name: 'player.joined', id: '2', data: { player: { name: 'Heron' } } });
    await simon(otter, 1);
    expect(await stream.next()).toEqual({ name: 'game.ended', id: '3', data: (await events(club))[2] });
    stream.close();
  });

  test('it skips and doubles nothing while two servers write', async () => {
    const [club] = await group({});
    const stream = await listen(api, club);
    const names = Array.from({ length: 70 }, (_, index) => `Otter ${index + 100}`);
    await Promise.all(names.map((name, index) => makeMember(index % 2 ? api : second, club, name)));
    const heard = [];
    while (heard.length < names.length) heard.push((await stream.next()).data);
    stream.close();
    expect(heard.map(({ player }) => player.name).sort()).toEqual(names);
    expect(heard.map(({ id }) => Number(id))).toEqual(names.map((_, index) => index + 1));
  });

  test.each([
    ['key is replaced', ({ client }) => client.post('/v1/groups/mine/key')],
    ['group is deleted', ({ client }) => client.delete('/v1/groups/mine')],
  ])('it ends when the %s', async (_, revoke) => {
    const [club] = await group({});
    const stream = await listen(second, club);
    await revoke(club);
    expect(await stream.next()).toBeNull();
  });
});
