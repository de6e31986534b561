import { useApi } from '../support/api';
import { timedGames } from '../support/timed-games';

const api = useApi();
const { setTime, wait, player, group, simon, read, board, rows, stats } = timedGames(api);

// Each has a day's first moment, the next day's, and the periods that end there.
describe.each([
  ['Europe/London', '2030-03-31', '2030-03-31T00:00:00Z', '2030-03-31T23:00:00Z', ['day', 'week', 'month']],
  ['Europe/London', '2030-10-27', '2030-10-26T23:00:00Z', '2030-10-28T00:00:00Z', ['day', 'week']],
  ['America/Santiago', '2024-09-07', '2024-09-07T04:00:00Z', '2024-09-08T04:00:00Z', ['day']],
  ['America/Santiago', '2024-09-08', '2024-09-08T04:00:00Z', '2024-09-09T03:00:00Z', ['day', 'week']],
  ['Pacific/Kiritimati', '2030-05-31', '2030-05-30T10:00:00Z', '2030-05-31T10:00:00Z', ['day', 'month']],
  ['Etc/GMT+12', '2030-06-30', '2030-06-30T12:00:00Z', '2030-07-01T12:00:00Z', ['day', 'week', 'month']],
  ['+01:00', '2030-03-31', '2030-03-30T23:00:00Z', '2030-03-31T23:00:00Z', ['day', 'week', 'month']],
  ['-03:30', '2030-05-31', '2030-05-31T03:30:00Z', '2030-06-01T03:30:00Z', ['day', 'month']],
])('in %s, %s', (timeZone, date, start, end, ending) => {
  test('has standings from its first moment to its last', async () => {
    const [club, otter] = await group({ timeZone }, 'Otter');
    async function emptyPeriods() {
      const empty = [];
      for (const period of ['day', 'week', 'month', 'all']) {
        if ((await rows(club, `simon?group=mine&period=${period}`)).length === 0) empty.push(period);
      }
      return empty;
    }
    setTime(start);
    await simon(otter, 1);
    setTime(end);
    expect(await emptyPeriods()).toEqual(ending);
    wait(-1);
    expect(await emptyPeriods()).toEqual([]);
  });

  test('keeps its standings once it has passed, and says when it was', async () => {
    const [club, otter] = await group({ timeZone }, 'Otter');
    for (const [time, seconds, score] of [
      [start, -1, 4],
      [start, 0, 1],
      [end, -1, 2],
      [end, 0, 3],
    ]) {
      setTime(time);
      wait(seconds);
      await simon(otter, score);
    }
    wait(40 * 86_400);
    const [startsAt, endsAt] = [start, end].map((time) => new Date(time).toISOString());
    const past = (period) => board(club, `simon?group=mine&period=${period}&date=${date}`);
    expect(await past('day')).toMatchObject({ startsAt, endsAt, items: [{ score: 2 }] });
    for (const period of ending) expect((await past(period)).endsAt).toBe(endsAt);
  });

  test('is the day of a player of no group', async () => {
    const otter = await player({ name: 'Otter', timeZone });
    setTime(start);
    const puzzle = await read(otter, '/v1/daily/simon');
    expect(puzzle).toMatchObject({ date, closesAt: new Date(end).toISOString(), closed: false });
    setTime(end);
    wait(-1);
    expect(await simon(otter, 1, 0, { daily: true })).toMatchObject({ challenge: puzzle.id, ranked: true });
    wait(2);
    expect(await read(otter, puzzle.links.self)).toMatchObject({ closed: true });
  });

  test('has one daily puzzle, and is one day of a streak', async () => {
    const [club, otter] = await group({ timeZone }, 'Otter');
    const daily = () => simon(otter, 1, 0, { daily: true });
    setTime(start);
    wait(-1);
    await daily();
    wait(1);
    const puzzle = await read(club, '/v1/daily/simon');
    expect(puzzle).toMatchObject({ date, closesAt: new Date(end).toISOString() });

    setTime(end);
    wait(-1);
    expect(await stats(otter)).toMatchObject([{ dailyStreak: 1 }]);
    expect(await daily()).toMatchObject({ challenge: puzzle.id, ranked: true });
    wait(1);
    expect(await daily()).toMatchObject({ ranked: true });
    expect(await stats(otter)).toMatchObject([{ dailyStreak: 3 }]);
  });
});
