import { bodyOf, useApi } from '../support/api';
import { query } from '../support/database';
import { fullGame } from '../support/online';
import { simonScoring } from '../support/players';
import { eventually } from '../support/stream';

describe('GAME_TTL_DAYS', () => {
  const api = useApi({ GAME_TTL_DAYS: '30' });

  test('deletes idle games with their moves, and keeps their scores', async () => {
    const url = api.environment.DATABASE_URL;
    const idle = await api.claim(await simonScoring(api, 1), 'Otter');
    await query(url, `UPDATE "Game" SET "writtenAt" = '2020-01-01T00:00:00.000+00:00'`);
    const fresh = await api.deal('simon');
    await api.restart();

    await eventually(async () => (await api.get(idle.links.self)).status === 404);
    expect(await query(url, 'SELECT * FROM "Move"')).toEqual([]);
    expect(await api.read(fresh)).toEqual(fresh);
    expect(bodyOf(await api.get('/v1/leaderboards/simon')).items).toMatchObject([{ name: 'Otter' }]);
  });

  /** Restarts the server with every game long untouched, and waits for its sweep. */
  async function sweep() {
    await api.deal('simon');
    await query(api.environment.DATABASE_URL, `UPDATE "Game" SET "writtenAt" = '2020-01-01T00:00:00.000+00:00'`);
    api.logs.length = 0;
    await api.restart();
    await eventually(() => api.logs.join().includes('Done: delete idle games'));
  }

  test('keeps a game whose clock is running, and one whose time has just run out', async () => {
    const { game: running } = await fullGame(api, 'tic-tac-toe', { secondsPerMove: 604_800 });
    const { game: late } = await fullGame(api, 'tic-tac-toe', { secondsPerMove: 60 });
    const { game: unclocked } = await fullGame(api, 'tic-tac-toe');
    api.time = Date.now() + 3_600_000;
    await sweep();
    expect((await api.read(running)).status).toBe('playing');
    api.time += 61_000;
    expect((await api.read(late)).status).toBe('over');
    expect((await api.get(unclocked.links.self)).status).toBe(404);
  });

  test("keeps a challenge's attempts, finished or not, but not the repeats", async () => {
    const { id } = bodyOf(await api.post('/v1/challenges', { kind: 'simon', title: 'Week 1' }), 201);
    const as = (name) => ({ challenge: id, players: [{ name }] });
    const attempts = [await simonScoring(api, 1, as('Otter')), await api.deal('simon', as('Heron'))];
    const repeats = [await api.deal('simon', as('Heron')), await api.next(attempts[0])];
    await sweep();
    const statuses = (games) => Promise.all(games.map(async ({ links }) => (await api.get(links.self)).status));
    expect([await statuses(attempts), await statuses(repeats)]).toEqual([
      [200, 200],
      [404, 404],
    ]);
  });
});
