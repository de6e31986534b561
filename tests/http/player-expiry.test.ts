import { bodyOf, useApi } from '../support/api';
import { query } from '../support/database';
import { eventually } from '../support/stream';
import { timedGames } from '../support/timed-games';

const api = useApi({ GAME_TTL_DAYS: '1' });
const { setTime, wait, group, simon, endSimon, read, rows, stats } = timedGames(api);
const DAILY = { daily: true };

beforeEach(() => setTime('2030-05-15T12:00:00Z'));

/** Restarts the server with every game long untouched, and waits for its sweep. */
async function sweep() {
  await query(api.environment.DATABASE_URL, `UPDATE "Game" SET "writtenAt" = '2020-01-01T00:00:00.000+00:00'`);
  api.logs.length = 0;
  await api.restart();
  await eventually(() => api.logs.join().includes('Done: delete idle games'));
}

const statuses = (...games) => Promise.all(games.map(async ({ links }) => (await api.get(links.self)).status));

test('standings and stats outlive their games, and so does the next best', async () => {
  const [club, otter] = await group({}, 'Otter');
  const games = [await simon(otter, 1, 4), await simon(otter, 2, 5)];
  const before = await stats(otter);
  await sweep();

  expect(await statuses(...games)).toEqual([404, 404]);
  expect((await read(otter, '/v1/players/me/games')).items).toEqual([]);
  expect(await stats(otter)).toEqual(before);
  expect(await rows(club, 'simon?group=mine')).toEqual(['1. Otter 2 in 5']);
  bodyOf(await club.client.delete(`/v1/scores/${games[1].highScore.entryId}`), 204);
  expect(await rows(club, 'simon?group=mine')).toEqual(['1. Otter 1 in 4']);
});

test("today's attempts are kept, and a past day's go without their score or the streak", async () => {
  const [club, otter] = await group({}, 'Otter');
  const past = await simon(otter, 2, 0, DAILY);
  wait(86_400);
  const present = await otter.client.deal('simon', DAILY);
  await sweep();

  expect(await statuses(past, present)).toEqual([404, 200]);
  const { attempt, board } = await read(otter, '/v1/daily/simon?date=2030-05-15');
  expect(attempt).toEqual({
    gameId: past.id,
    status: 'over',
    score: 2,
    rankedScore: 2,
    gaveUp: false,
    unrankedBecause: null,
  });
  expect(await rows(club, board)).toEqual(['1. Otter 2 in 0']);
  expect(bodyOf(await otter.client.post('/v1/games/simon/new', DAILY), 200).id).toBe(present.id);
  await endSimon(otter, present, 1);
  expect(await stats(otter)).toMatchObject([{ dailyStreak: 2 }]);
});

test('an unfinished attempt at a past day is over once its game has gone', async () => {
  const [, otter] = await group({}, 'Otter');
  const game = await otter.client.deal('simon', DAILY);
  const status = async () => (await read(otter, `/v1/challenges/${game.challenge}`)).attempt.status;
  wait(86_400);
  expect(await status()).toBe('playing');
  await sweep();

  expect(await status()).toBe('over');
  expect((await otter.client.deal('simon', { challenge: game.challenge })).ranked).toBe(false);
});
