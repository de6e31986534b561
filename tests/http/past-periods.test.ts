import { refusal, useApi } from '../support/api';
import { query } from '../support/database';
import { timedGames } from '../support/timed-games';

const api = useApi({ RATE_LIMIT: '0' });
const { setTime, nobody, group, simon, board, rows } = timedGames(api);

async function threeWeeks() {
  const [club, otter, heron] = await group({ timeZone: 'America/Los_Angeles' }, 'Otter', 'Heron');
  const games = [];
  for (const [time, who, score] of [
    ['2030-05-27T07:00:00Z', otter, 2],
    ['2030-06-01T06:59:00Z', otter, 3],
    ['2030-06-01T07:00:00Z', heron, 1],
    ['2030-06-03T07:00:00Z', heron, 4],
    ['2030-06-12T12:00:00Z', otter, 1],
  ]) {
    setTime(time);
    games.push(await simon(who, score));
  }
  return { club, games, at: (period, date) => rows(club, `simon?group=mine&period=${period}&date=${date}`) };
}

async function expectPastBoards(at) {
  expect(await at('week', '2030-06-02')).toEqual(['1. Otter 3 in 0', '2. Heron 1 in 0']);
  expect(await at('week', '2030-06-03')).toEqual(['1. Heron 4 in 0']);
  expect(await at('month', '2030-05-01')).toEqual(['1. Otter 3 in 0']);
  expect(await at('day', '2030-05-27')).toEqual(['1. Otter 2 in 0']);
  expect(await at('day', '2030-05-28')).toEqual([]);
  expect(await at('month', '2030-06-30')).toEqual(['1. Heron 4 in 0', '2. Otter 1 in 0']);
}

test('`date` gives the period that holds it', async () => {
  const { club, at } = await threeWeeks();
  await expectPastBoards(at);
  expect(await board(club, 'simon?group=mine&period=week&date=2030-05-29')).toMatchObject({
    startsAt: '2030-05-27T07:00:00.000Z',
    endsAt: '2030-06-03T07:00:00.000Z',
  });
  expect(await board(club, 'simon?group=mine&date=2030-05-29')).toMatchObject({ startsAt: null, endsAt: null });
});

test("when a past best is removed, the player's next of that period takes its place", async () => {
  const { club, games, at } = await threeWeeks();
  expect((await club.client.delete(`/v1/scores/${games[1].highScore.entryId}`)).status).toBe(204);
  expect(await at('week', '2030-06-02')).toEqual(['1. Otter 2 in 0', '2. Heron 1 in 0']);
  expect(await at('day', '2030-05-31')).toEqual([]);
});

test('results that release 1.1.0 had dropped from their periods are sorted back into them', async () => {
  const { club, at } = await threeWeeks();
  const run = (sql) => query(api.environment.DATABASE_URL, sql);
  const latest = { Day: ['06-03', '06-12'], Week: ['06-03', '06-10'], Month: ['06-01', '06-01'] };
  for (const [period, [one, other]] of Object.entries(latest)) {
    const isDropped = (name) =>
      `${name} LIKE '${club.id} simon ${period.toLowerCase()} %' AND ${name} NOT LIKE '%${one}' AND ${name} NOT LIKE '%${other}'`;
    await run(`UPDATE "Result" SET "bestOf${period}" = NULL WHERE ${isDropped(`"bestOf${period}"`)}`);
    await run(`DELETE FROM "Tally" WHERE ${isDropped('board')}`);
  }
  expect(await at('week', '2030-06-02')).toEqual([]);
  await run(`INSERT INTO "UnmarkedBoard" SELECT 'simon', id FROM "Player" WHERE "groupId" = '${club.id}'`);
  await expectPastBoards(at);
});

test('the list of names has past periods too, in UTC', async () => {
  setTime('2031-01-31T23:59:00Z');
  await api.claim(await simon(nobody, 1), 'Wren');
  setTime('2031-03-01T00:00:00Z');
  expect(await rows(nobody, 'simon?period=month&date=2031-01-15')).toEqual(['1. Wren 1 in 0']);
  expect(await rows(nobody, 'simon?period=month&date=2031-02-01')).toEqual([]);
});

test.each([
  'simon?date=2030-02-30',
  'simon?date=yesterday',
  'simon?period=month&date=9999-12-31',
  'rating-tic-tac-toe?date=2030-01-01',
])('%s is refused', async (path) =>
  expect(refusal(await api.get(`/v1/leaderboards/${path}`))).toBe('400 invalid-request'),
);
