import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { each, playAs, X_WINS } from '../support/opponents';
import { timedGames } from '../support/timed-games';

const api = useApi({ RATE_LIMIT: '0' });
const second = useSecondApi(api);
const { setTime, wait, player, group, stats } = timedGames(api);
const NOON = '2030-03-04T12:00:00.000Z';
const later = (seconds) => new Date(Date.parse(NOON) + seconds * 1000).toISOString();

const ask = (who, options = {}, kind = 'tic-tac-toe') =>
  who.client.post(`/v1/games/${kind}/new`, { match: true, ...options });
const match = async (...request) => bodyOf(await ask(...request), 201);

/** Each test has a group of its own, so that it meets nobody else's waiting game. */
const classOf = async (...names) => (await group({}, ...names)).slice(1);

async function pair(options?) {
  const players = await classOf('Ann', 'Ben');
  await match(players[0], options);
  const game = await match(players[1], options);
  return { players, game, inTurn: game.seatToMove === 0 ? players : players.toReversed() };
}

beforeEach(() => setTime(NOON));

test('the first to ask waits, and the second begins the game', async () => {
  const [ann, ben] = await classOf('Ann', 'Ben');
  const waiting = await match(ann);
  expect(waiting).toMatchObject({ status: 'waiting', message: 'Looking for an opponent.' });
  expect(waiting.online).toEqual({
    seat: 0,
    token: null,
    joinCode: null,
    secondsPerMove: 60,
    deadline: later(60),
    rated: true,
    rematch: 'agreed',
    matched: true,
  });
  wait(50);
  const game = await match(ben);
  expect(game).toMatchObject({ id: waiting.id, status: 'playing', online: { seat: 1, deadline: later(110) } });
  expect([each(game, 'name'), each(game, 'rating')]).toEqual([
    ['Ann', 'Ben'],
    [1500, 1500],
  ]);
});

test.each([
  ['kind', [{}, 'ultimate-tic-tac-toe']],
  ['options', [{ pairs: 4 }, 'memory']],
  ['clock', [{ secondsPerMove: 30 }, 'memory']],
  ['rating', [{ rated: false }, 'memory']],
])('players who differ in %s do not meet', async (_, request) => {
  const [ann, ben, cat] = await classOf('Ann', 'Ben', 'Cat');
  const waiting = await match(ann, {}, 'memory');
  expect((await match(ben, ...request)).status).toBe('waiting');
  expect((await match(cat, { pairs: 10, secondsPerMove: 60, online: true }, 'memory')).id).toBe(waiting.id);
});

test('players meet only within their group, or among those of none', async () => {
  const players = [...(await classOf('Ann')), ...(await classOf('Ben')), await player('Cat'), await player('Dev')];
  const games = [];
  for (const who of players) games.push(await match(who));
  expect(games.map(({ status }) => status)).toEqual(['waiting', 'waiting', 'waiting', 'playing']);
  expect(each(games[3], 'name')).toEqual(['Cat', 'Dev']);
});

test('asking again gives the same game, and renews the wait', async () => {
  const [ann, ben] = await classOf('Ann', 'Ben');
  const { id } = await match(ann);
  wait(50);
  expect(bodyOf(await ask(ann, { secondsPerMove: 5 }))).toMatchObject({ id, online: { deadline: later(110) } });
  wait(50);
  await match(ben);
  wait(10);
  expect(bodyOf(await ask(ann))).toMatchObject({ id, status: 'playing', online: { deadline: later(160) } });
});

test.each([
  ['has waited too long', () => wait(61), 'No opponent came, so the game is called off.'],
  ['is given up', (ann, game) => ann.client.resign(game), 'Ann called the game off.'],
])('a game that %s is called off, and nobody is put into it', async (_, end, message) => {
  const [ann, ben] = await classOf('Ann', 'Ben');
  const old = await match(ann);
  await end(ann, old);
  const game = await match(ben);
  expect(game.status).toBe('waiting');
  expect(await ann.client.read(old)).toMatchObject({
    status: 'over',
    message,
    players: [{ outcome: null }, { outcome: null }],
  });
  expect((await match(ann)).id).toBe(game.id);
});

test.each([
  [0, 'runs out of time', 'did not move in time, so the game is called off.'],
  [1, 'runs out of time', 'did not move in time, so the game is called off.'],
  [1, 'gives up', 'called the game off.'],
])('a game is called off if, after %i moves, a player who has not moved %s', async (moves, how, message) => {
  const { players, game, inTurn } = await pair();
  await playAs(players, game, X_WINS.slice(0, moves));
  if (how === 'gives up') await inTurn[1].client.resign(game);
  else wait(61);
  const over = await api.read(game);
  expect([over.status, over.message]).toEqual(['over', `${inTurn[moves].name} ${message}`]);
  expect([...each(over, 'outcome'), ...each(over, 'ratingChange')]).toEqual([null, null, null, null]);
  expect([await stats(players[0]), await stats(players[1])]).toEqual([[], []]);
});

test('once both have moved, running out of time loses, and each may ask for a new opponent', async () => {
  const { players, game } = await pair();
  await playAs(players, game, X_WINS.slice(0, 2));
  wait(61);
  expect((await match(players[0])).status).toBe('waiting');
  expect(each(await api.read(game), 'ratingChange')).toEqual(game.seatToMove === 0 ? [-162, 162] : [162, -162]);
});

test('players who ask at once, and twice, on two servers, get one game each', async () => {
  api.time = null;
  const players = await classOf(...Array.from({ length: 21 }, (_, n) => `Pupil ${n}`));
  const answers = await Promise.all(
    players.map(({ headers }) =>
      Promise.all([api, second].map((server) => server.post('/v1/games/memory/new', { match: true }, headers))),
    ),
  );
  expect(answers.map((both) => both.map(({ status }) => status).sort())).toEqual(players.map(() => [200, 201]));
  expect(answers.filter(([one, other]) => one.body.id !== other.body.id)).toEqual([]);
  const games = await Promise.all(answers.map(([{ body }]) => api.read(body)));
  expect(new Set(games.map(({ id }) => id)).size).toBe(11);
  expect(games.filter(({ status }) => status === 'waiting')).toHaveLength(1);
});

test("a deleted player's waiting game takes nobody", async () => {
  const [club, ann, ben] = await group({}, 'Ann', 'Ben');
  await match(ann);
  bodyOf(await club.client.delete(`/v1/players/${ann.id}`), 204);
  expect((await match(ben)).status).toBe('waiting');
});

test('a matched game cannot be joined by a code, and its text offers none', async () => {
  const [ann, ben] = await classOf('Ann', 'Ben');
  const { links } = await match(ann);
  expect(refusal(await ben.client.post(links.join, { code: 'BCDFGHJ' }))).toBe('409 game-full');
  const { text } = await ann.client.get(`${links.self}?format=text`);
  expect(text).toContain(`It waits until ${later(60)}.`);
  expect(text).not.toContain('/join');
});

test.each([
  ['simon', {}],
  ['memory', { players: [{}, {}, {}] }],
  ['tic-tac-toe', { players: [{}, { bot: 'easy' }] }],
  ['memory', { seed: 'known', rated: false }],
  ['tic-tac-toe', { online: false }],
])('there is no match in %s with %j', async (kind, options) => {
  expect(refusal(await ask(await player('Ann'), options, kind))).toBe('422 invalid-setup');
});

test('a match needs a player', async () => {
  const [club] = await group();
  expect([await ask({ client: api }), await ask(club)].map(refusal)).toEqual(['401 unauthorized', '403 forbidden']);
});
