import { setTimeout as sleep } from 'node:timers/promises';
import { FIRST_RATING, ratingAfter } from '../../src/scores/ratings';
import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { DRAWN, each, invite, playAs, X_WINS } from '../support/opponents';
import { timedGames } from '../support/timed-games';

const api = useApi({ RATE_LIMIT: '0' });
const second = useSecondApi(api);
const { setTime, wait, nobody, player, group, stats, rows, read } = timedGames(api);

const rated = (players, options = {}) => invite(players, { rated: true, ...options });
const playRated = async (players, moves = X_WINS) => playAs(players, await rated(players), moves);
const ratingOf = async (who) => (await stats(who))[0]?.rating;
const two = async () => [await player('Ann'), await player('Ben')];

beforeEach(() => setTime('2030-03-04T12:00:00Z'));

test('a rated game shows the ratings that it began with, and at its end their changes', async () => {
  const players = await two();
  const begun = await rated(players);
  expect([each(begun, 'rating'), each(begun, 'ratingChange')]).toEqual([
    [1500, 1500],
    [null, null],
  ]);
  const over = await playAs(players, begun, X_WINS);
  expect([each(over, 'rating'), each(over, 'ratingChange')]).toEqual([
    [1500, 1500],
    [162, -162],
  ]);
  expect(await stats(players[0])).toMatchObject([{ kind: 'tic-tac-toe', won: 1, rating: 1662, boards: [] }]);
  expect((await read(players[1], '/v1/players/me/games')).items[0].players).toEqual(over.players);
  expect((await api.get(`${over.links.self}?format=text`)).text).toContain('won (1 win) rating 1500 +162');

  const rematch = await playAs(players, await players[0].client.next(over), DRAWN);
  expect(each(rematch, 'rating')).toEqual([1662, 1338]);
  expect(each(rematch, 'ratingChange').map(Math.sign)).toEqual([-1, 1]);
  expect(each(await api.read(over), 'ratingChange')).toEqual([162, -162]);
});

test('a game that is not rated changes no rating', async () => {
  const players = await two();
  const over = await playAs(players, await invite(players), X_WINS);
  expect([...each(over, 'rating'), ...each(over, 'ratingChange'), await ratingOf(players[0])]).toEqual(
    Array(5).fill(null),
  );
});

test("a host's rating is the one that they have when the guest joins", async () => {
  const players = await two();
  const waiting = await players[0].client.deal('tic-tac-toe', { online: true, rated: true });
  await playRated(players);
  const game = bodyOf(await players[1].client.post(waiting.links.join, { code: waiting.online.joinCode }));
  expect(each(game, 'rating')).toEqual([1662, 1338]);
});

test('games of one player that end at once, on two servers, each count once', async () => {
  const ann = await player('Ann');
  const endings = [];
  for (let n = 0; n < 6; n++) {
    const loser = await player(`Loser ${n}`);
    endings.push([await rated([ann, loser]), loser.headers]);
  }
  await Promise.all(
    endings.flatMap(([{ links }, headers]) => [api, second].map((server) => server.post(links.resign, {}, headers))),
  );
  const expected = endings.reduce(
    (rating) => ratingAfter(rating, [{ opponent: FIRST_RATING, outcome: 'won' }]),
    FIRST_RATING,
  );
  const changes = await Promise.all(endings.map(async ([game]) => (await api.read(game)).players[0].ratingChange));
  expect(await ratingOf(ann)).toBe(Math.round(expected.rating));
  expect(changes.reduce((sum, change) => sum + change, 1500)).toBe(Math.round(expected.rating));
});

test('a game that runs out of time is rated although nobody looks at it, and not before', async () => {
  const players = await two();
  const game = await rated(players, { secondsPerMove: 10 });
  wait(9);
  await playAs(players, game, X_WINS.slice(0, 3));
  wait(9);
  await sleep(700);
  expect(await stats(players[0])).toEqual([]);
  wait(2);
  while ((await stats(players[0])).length === 0) await sleep(50);
  expect([await ratingOf(players[0]), await ratingOf(players[1])]).toEqual([1662, 1338]);
});

test('a player who is deleted in the middle of a game loses it, and the winner is rated', async () => {
  const players = await two();
  const game = await rated(players);
  bodyOf(await players[1].client.delete('/v1/players/me'), 204);
  expect(each(await api.read(game), 'ratingChange')).toEqual([162, null]);
});

test("the board lists a group's players from their fifth rated game, at their present rating", async () => {
  const [club, ann, ben, cat] = await group({}, 'Ann', 'Ben', 'Cat');
  const board = (query = '') => rows(club, `rating-tic-tac-toe?group=mine${query}`);
  for (let n = 0; n < 4; n++) await playRated([ann, ben]);
  expect(await board()).toEqual([]);
  await playRated([ann, cat]);
  expect(await board()).toEqual([`1. Ann ${await ratingOf(ann)} in null`]);
  wait(86_400);
  expect(await board('&period=day')).toEqual([]);
  await playRated([ben, ann]);
  const listed = [`1. Ann ${await ratingOf(ann)} in null`, `2. Ben ${await ratingOf(ben)} in null`];
  expect([await board(), await board('&period=day'), await board(`&around=${ben.id}`)]).toEqual([
    listed,
    listed,
    listed,
  ]);
  expect(await rows(ben, 'rating-tic-tac-toe?around=me&limit=1')).toEqual([listed[1]]);

  expect((await api.get('/v1/leaderboards/rating-tic-tac-toe')).text).not.toContain(ann.id);
  expect(refusal(await api.get(`/v1/leaderboards/rating-tic-tac-toe?group=${club.id}`))).toBe('401 unauthorized');
  expect(refusal(await club.client.delete(`/v1/scores/${ann.id}`))).toBe('404 not-found');
  await club.client.delete(`/v1/players/${ann.id}`);
  expect(await rows(ben, 'rating-tic-tac-toe?around=me')).toEqual([listed[1].replace('2.', '1.')]);
});

test('a rated game has no hints', async () => {
  const players = await two();
  expect(refusal(await players[0].client.post((await rated(players)).links.hint))).toBe('403 forbidden');
});

test('only a player of the same group, or of none, can join a rated game', async () => {
  const [[club, ann], [, other], loner] = [await group({}, 'Ann'), await group({}, 'Ben'), await player('Cat')];
  const { links, online } = await ann.client.deal('memory', { online: true, rated: true });
  const answers = [];
  for (const { client } of [nobody, club, other, loner])
    answers.push(refusal(await client.post(links.join, { code: online.joinCode })));
  expect(answers).toEqual(['401 unauthorized', '403 forbidden', '403 forbidden', '403 forbidden']);
});

test.each([
  ['tic-tac-toe', { online: false }],
  ['tic-tac-toe', { players: [{}, { bot: 'easy' }] }],
  ['memory', { seed: 'known' }],
  ['memory', { players: [{}] }],
  ['memory', { players: [{}, {}, {}] }],
  ['simon', {}],
])('%s with %j cannot be rated', async (kind, options) => {
  const { client } = await player('Ann');
  expect(refusal(await client.post(`/v1/games/${kind}/new`, { online: true, rated: true, ...options }))).toBe(
    '422 invalid-setup',
  );
});
