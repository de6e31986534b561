import { Random } from '../../src/kit/random';
import { bodyOf, refusal, useApi } from '../support/api';
import { timedGames } from '../support/timed-games';

const api = useApi({ RATE_LIMIT: '0' });
const { setTime, wait, player, group, simon, endSimon, read, stats } = timedGames(api);
const [EAST, WEST] = ['Pacific/Kiritimati', 'Pacific/Pago_Pago'];
const DAILY = { daily: true };

const living = (timeZone) => player({ name: 'Otter', timeZone });
const moveTo = async ({ client }, timeZone) => bodyOf(await client.patch('/v1/players/me', { timeZone }));

test('everyone gets the same deal for a date, on their own day', async () => {
  setTime('2030-06-05T11:00:00Z');
  const [east, west] = [await living(EAST), await living(WEST)];
  const early = await simon(east, 4, 0, DAILY);
  expect([early.daily, (await read(west, '/v1/daily/simon')).date]).toEqual(['2030-06-06', '2030-06-05']);
  expect(refusal(await west.client.post('/v1/games/simon/new', { challenge: early.challenge }))).toBe('409 not-open');
  wait(86_400);
  expect(await simon(west, 4, 0, DAILY)).toMatchObject({ challenge: early.challenge, view: early.view, ranked: true });
  const closed = async (who) => (await read(who, `/v1/challenges/${early.challenge}`)).closed;
  expect([await closed(east), await closed(west)]).toEqual([true, false]);
});

test('a date that has closed does not open again further west', async () => {
  setTime('2030-07-05T09:00:00Z');
  const otter = await living(EAST);
  const { id } = await read(otter, '/v1/daily/simon');
  wait(3 * 3600);
  expect(await moveTo(otter, WEST)).toMatchObject({ timeZone: WEST });
  expect(await read(otter, `/v1/challenges/${id}`)).toMatchObject({ date: '2030-07-05', closed: true });
  expect(await simon(otter, 1, 0, { challenge: id })).toMatchObject({ unrankedBecause: 'challenge-closed' });
  expect(await simon(otter, 1, 0, DAILY)).toMatchObject({ daily: '2030-07-06', ranked: true });
});

test('a game under way keeps the midnight that it was dealt with', async () => {
  setTime('2030-08-05T09:00:00Z');
  const otter = await living(EAST);
  const game = await otter.client.deal('simon', DAILY);
  await moveTo(otter, WEST);
  expect(await endSimon(otter, game, 1, 2 * 3600)).toMatchObject({ unrankedBecause: 'challenge-closed' });
});

test('however a player travels, no date is ranked twice, and none after it has closed', async () => {
  setTime('2030-09-01T00:00:00Z');
  const [random, otter] = [new Random('travels'), await living('UTC')];
  const [seen, ranked, closed] = [new Map(), [], new Set()];
  for (let step = 0; step < 25; step++) {
    wait(random.below(8 * 3600));
    await moveTo(otter, random.pick([EAST, WEST, 'UTC', 'Asia/Kolkata']));
    const today = await read(otter, '/v1/daily/simon');
    seen.set(today.date, today.id);
    for (const [date, id] of [...seen].slice(-3)) {
      if ((await read(otter, `/v1/challenges/${id}`)).closed) closed.add(date);
      const response = await otter.client.post('/v1/games/simon/new', { challenge: id });
      if (!response.body.ranked) continue;
      expect([...closed, ...ranked]).not.toContain(date);
      ranked.push(date);
      await otter.client.resign(response.body);
    }
  }
  expect(Math.min(ranked.length, closed.size)).toBeGreaterThan(2);
});

test('the longest streak outlasts the present one', async () => {
  setTime('2030-10-01T12:00:00Z');
  const otter = await living('UTC');
  for (const days of [1, 1, 1, 2]) {
    wait(days * 86_400);
    await simon(otter, 1, 0, DAILY);
  }
  expect(await stats(otter)).toMatchObject([{ dailyStreak: 1, longestDailyStreak: 3 }]);
});

test('a finished daily has lines to share, which are made of its score and time alone', async () => {
  setTime('2030-11-01T12:00:00Z');
  const otter = await living('UTC');
  const game = await otter.client.deal('simon', DAILY);
  expect([game.share, (await simon(otter, 1)).share]).toEqual([null, null]);
  expect((await endSimon(otter, game, 3, 65)).share).toBe(
    '🎲 Parlour: Simon, 2030-11-01\n🟩🟩🟩\n⭐ Score 3 · ⏱️ 1:05',
  );
  expect((await simon(otter, 3, 0, DAILY)).share.split('\n')).toHaveLength(4);
});

test('a zone must be known, and a member has none of their own', async () => {
  const [, member] = await group({}, 'Heron');
  expect(refusal(await api.post('/v1/players', { name: 'Otter', timeZone: 'Mars/Olympus' }))).toBe(
    '400 invalid-request',
  );
  expect(refusal(await member.client.patch('/v1/players/me', { timeZone: EAST }))).toBe('400 invalid-request');
});
