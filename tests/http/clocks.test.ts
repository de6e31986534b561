import { databaseUnavailable } from '../../src/store/engine/failures';
import { WriteQueue } from '../../src/store/engine/write-queue';
import { bodyOf, useApi } from '../support/api';
import { query } from '../support/database';
import { fullGame, playOnline } from '../support/online';
import { each, invite, playAs, X_WINS } from '../support/opponents';
import { eventually } from '../support/stream';
import { timedGames } from '../support/timed-games';

const api = useApi({ RATE_LIMIT: '0' });
const { setTime, wait, player, read, stats } = timedGames(api);
const CLOCK = { secondsPerMove: 60 };
const secondsLeft = ({ online }) => (Date.parse(online.deadline) - api.time) / 1000;

let day = 0;
beforeEach(async () => {
  // Each test has a later day, as a restart leaves the server with the time of the test that made it.
  setTime('2030-03-01T12:00:00Z');
  wait(86_400 * day++);
});
afterEach(() => jest.restoreAllMocks());

async function ratedGame(moves) {
  const players = [await player('Ann'), await player('Ben')];
  const game = await playAs(players, await invite(players, { ...CLOCK, rated: true }), X_WINS.slice(0, moves));
  return { players, game };
}

describe('someone who has not moved in a round', () => {
  test.each([
    [0, 'Ann'],
    [1, 'Ben'],
  ])('does not lose an invited game on time after %i moves', async (moves, name) => {
    const { players, game } = await ratedGame(moves);
    wait(61);
    const over = await api.read(game);
    expect([over.status, over.message]).toEqual(['over', `${name} did not move in time, so the game is called off.`]);
    expect([...each(over, 'outcome'), ...each(over, 'ratingChange')]).toEqual([null, null, null, null]);
    expect([await stats(players[0]), await stats(players[1])]).toEqual([[], []]);
  });

  test('cannot be drained of their rating by round after round', async () => {
    const { players, game: won } = await ratedGame(5);
    let game = won;
    const before = await stats(players[1]);
    for (let round = 0; round < 4; round++) {
      game = await players[0].client.next(game);
      wait(61);
    }
    expect(await api.read(game)).toMatchObject({ status: 'over', round: 5, players: [{ wins: 1 }, { wins: 0 }] });
    expect(await stats(players[1])).toEqual(before);
  });

  test('still loses an invited game by resigning', async () => {
    const { players, game } = await ratedGame(0);
    expect(each(await players[1].client.resign(game), 'outcome')).toEqual(['won', 'lost']);
  });

  test.each([
    ['simon', {}],
    ['tic-tac-toe', { players: [{}, { bot: 'easy' }] }],
    ['memory', { players: [{}, { bot: 'easy' }, { bot: 'easy' }] }],
  ])('has their game of %s with %j called off', async (kind, options) => {
    const { game } = await fullGame(api, kind, { ...CLOCK, ...options });
    wait(61);
    const over = await api.read(game);
    expect([over.status, new Set(each(over, 'outcome'))]).toEqual(['over', new Set([null])]);
  });

  test('sits out a game of three, which the others play on', async () => {
    const { game: dealt, seats } = await fullGame(api, 'memory', { ...CLOCK, players: [{}, {}, {}] });
    wait(61);
    let game = await api.read(dealt);
    expect(game).toMatchObject({ seatToMove: 1, message: 'Player 1 did not move in time, and the others play on.' });
    game = await playOnline(api, game, seats, game.legalMoves[0]);
    wait(61);
    game = await api.read(game);
    expect([each(game, 'outcome'), each(game, 'sitsOut')]).toEqual([
      [null, 'lost', 'won'],
      [true, false, false],
    ]);
    expect(each(await api.next(game, seats[1]), 'sitsOut')).toEqual([false, false, false]);
  });
});

describe('an outage', () => {
  async function stopFor(seconds) {
    await api.stop();
    wait(seconds);
    await api.start();
  }

  test.each([61, 58, 86_000])('of %i s, which takes in the deadline, starts the clock again', async (seconds) => {
    const { players, game } = await ratedGame(2);
    await stopFor(seconds);
    wait(5);
    const restarted = await api.read(game);
    expect([restarted.status, secondsLeft(restarted)]).toEqual(['playing', 55]);
    await playAs(players, restarted, X_WINS.slice(2, 3));
    wait(61);
    expect(each(await api.read(game), 'outcome')).toEqual(['won', 'lost']);
  });

  test('that ends well before the deadline leaves it', async () => {
    const { game } = await ratedGame(2);
    await stopFor(20);
    wait(41);
    expect(each(await api.read(game), 'outcome')).toEqual(['lost', 'won']);
  });

  test('does not rescue a guest who ran out of time before it, unseen', async () => {
    const { game, seats } = await fullGame(api, 'tic-tac-toe', CLOCK);
    await playOnline(api, game, seats, ...X_WINS.slice(0, 2));
    wait(61);
    const clocks = () => query(api.environment.DATABASE_URL, `SELECT id FROM "Clock" WHERE id = '${game.id}'`);
    await eventually(async () => (await clocks()).length === 0);
    await stopFor(10);
    expect(each(await api.read(game), 'outcome')).toEqual(['lost', 'won']);
  });

  test('in which nothing can be written lets games be read, and starts their clocks again', async () => {
    const { players, game } = await ratedGame(2);
    const full = jest.spyOn(WriteQueue.prototype, 'commit').mockImplementation(function () {
      this.isFailing = true;
      return Promise.reject(databaseUnavailable(new Error('The disk is full')));
    });
    wait(61);
    expect((await api.read(game)).status).toBe('playing');
    expect((await read(players[0], '/v1/players/me/games')).items).toMatchObject([{ status: 'playing' }]);
    expect((await players[0].client.post(game.links.play, X_WINS[2])).status).toBe(503);
    wait(100);
    full.mockRestore();
    expect(secondsLeft(await api.read(game))).toBe(60);
    expect(bodyOf(await players[0].client.post(game.links.play, X_WINS[2])).seatToMove).toBe(1);
  });
});

test.each([
  ['gave up', (game, seats) => api.resign(game, {}, seats[0])],
  ['ran out of time', () => wait(61)],
])('it is told that a player %s, although a bot moves next', async (how, leave) => {
  const players = [{ name: 'Ann' }, { bot: 'easy' }, { name: 'Cat' }];
  const { game, seats } = await fullGame(api, 'memory', { ...CLOCK, seed: 'news', players });
  await playOnline(api, game, seats, { card: 0 });
  await leave(game, seats);
  const left = await api.read(game, seats[1]);
  expect(left.message).toBe(`Ann ${how}, and the others play on. No match. Your turn, Cat.`);
  expect(bodyOf(await api.post(game.links.play, left.legalMoves[0], seats[1])).message).toBe('Now find its twin!');
});
