import { Random } from '../../src/kit/random';
import { openDatabase } from '../../src/store/engine/open';
import { WriteQueue } from '../../src/store/engine/write-queue';
import { ResultStore } from '../../src/store/results';
import { createDatabase } from '../support/database';

const HOUR = 3_600_000;
const BOARDS = ['more', 'fewer'];
const PERIODS = ['all', 'day', 'week', 'month'];
/** Zones that keep one offset, so that the recount needs no calendar. */
const SCOPES = [
  { scope: null, hours: 0 },
  { scope: { id: 'east', timeZone: 'Pacific/Kiritimati' }, hours: 14 },
  { scope: { id: 'west', timeZone: 'Etc/GMT+12' }, hours: -12 },
];
const PLAYERS = SCOPES.flatMap(({ scope }) =>
  [0, 1, 2, 3, 4].map((index) => ({ id: `${scope?.id ?? 'none'}-${index}`, groupId: scope?.id ?? null })),
);
let created, database, queue, store;

beforeEach(async () => {
  created = await createDatabase();
  database = await openDatabase(created.url);
  queue = new WriteQueue(database);
  store = new ResultStore(database.reader, queue);
  const shared = { name: 'Otter', createdAt: new Date() };
  const groups = SCOPES.flatMap(({ scope }) =>
    scope ? { ...shared, ...scope, public: false, open: true, joinCode: scope.id, keyDigest: scope.id } : [],
  );
  await queue.run(async (writer) => {
    await writer.group.createMany({ data: groups });
    await writer.player.createMany({ data: PLAYERS.map((player) => ({ ...shared, ...player })) });
  });
});

afterEach(async () => {
  await database.close();
  await created.drop();
});

function periodNumber(period, time, hours) {
  const local = new Date(+time + hours * HOUR);
  const day = Math.floor(local / (24 * HOUR));
  // Day 0 was a Thursday.
  return { all: 0, day, week: Math.floor((day + 3) / 7), month: local.getUTCMonth() }[period];
}

const byRank = (a, b) => b.merit - a.merit || (a.seconds ?? 1e12) - (b.seconds ?? 1e12);

function recount(results, { scope, hours }, { board, period, time }) {
  const bests = results
    .filter((each) => !each.isRemoved && each.board === board && each.player.groupId === (scope?.id ?? null))
    .filter(({ achievedAt }) => periodNumber(period, achievedAt, hours) === periodNumber(period, time, hours))
    .sort((a, b) => byRank(a, b) || a.achievedAt - b.achievedAt)
    .filter((each, index, all) => all.findIndex(({ player }) => player === each.player) === index);
  return bests.map((each) => {
    const rank = 1 + bests.filter((other) => byRank(other, each) < 0).length;
    return [rank, each.player.id, each.id, each.score, each.seconds];
  });
}

const dayAt = (time, hours = 0) => new Date(+time + hours * HOUR).toISOString().slice(0, 10);

async function stored({ scope, hours }, { time, ...listing }) {
  const standings = { ...listing, day: dayAt(time, hours), by: 'player', group: scope };
  const rows = await store.after(standings, null, 100);
  const ranks = await store.ranks(rows.map((figures) => ({ listing: standings, figures })));
  return rows.map((row, index) => [ranks[index], row.playerId, row.id, row.score, row.seconds]);
}

/** How many rows all the standings have, those of past periods included. */
async function countMarks() {
  const results = await database.reader.result.findMany();
  return results.flatMap((row) => [row.bestOfAll, row.bestOfDay, row.bestOfWeek, row.bestOfMonth]).filter(Boolean)
    .length;
}

/** Makes a random change to `results`, and gives the write that does the same. */
function randomWrite(random, results, time) {
  // Values on both sides of the edges of the tallies' bands, and few enough for many ties.
  const seconds = random.pick([0, 0, 1, 128, 129, null]);
  const old = results.length > 0 && random.below(2) === 0 ? random.pick(results.slice(-40)) : null;
  if (old && random.below(3) === 0) {
    old.isRemoved = true;
    return { action: 'remove', id: old.id };
  }
  if (old?.board === 'more') {
    const gain = random.below(2);
    const total = old.seconds === null || seconds === null ? null : old.seconds + seconds;
    Object.assign(old, { score: old.score + gain, merit: old.merit + gain, seconds: total });
    if (gain > 0) old.achievedAt = time;
    return { action: 'raise', achievement: { ...achievementOf(old), achievedAt: time } };
  }
  const [board, score] = [random.pick(BOARDS), random.pick([1, 127, 128, 129])];
  // A player may be credited with a game of some days ago.
  const achievedAt = new Date(time - random.pick([0, 0, 0, 30, 200]) * HOUR);
  const id = (0x1000 + results.length).toString(16);
  const merit = board === 'more' ? score : -score;
  const result = { id, board, score, merit, seconds, achievedAt, player: random.pick(PLAYERS) };
  results.push(result);
  return { action: random.pick(['claim', 'raise']), achievement: achievementOf(result), playerId: result.player.id };
}

function achievementOf({ id, board, score, merit, seconds, achievedAt }) {
  return { id, board, score, merit, seconds, achievedAt };
}

test('standings of present and past periods equal a recount, through results, raises and removals', async () => {
  const random = new Random('one');
  const results = [];
  let time = new Date('2030-05-29T00:00:00Z');
  let compared = 0;

  for (let batch = 0; batch < 10; batch++) {
    time = new Date(+time + (1 + random.below(30)) * HOUR);
    const writes = Array.from({ length: 24 }, () => randomWrite(random, results, (time = new Date(+time + 1))));
    expect(await Promise.all(writes.map((result) => queue.commit({ result })))).not.toContain(false);
    const times = [time, new Date(time - random.pick([24, 48, 200]) * HOUR)];
    const periods = PERIODS.flatMap((period) => times.map((time) => ({ period, time })));
    for (const scope of SCOPES) {
      for (const listing of BOARDS.flatMap((board) => periods.map((each) => ({ board, ...each })))) {
        const rows = recount(results, scope, listing);
        expect({ scope, listing, rows: await stored(scope, listing) }).toEqual({ scope, listing, rows });
        compared += rows.length;
      }
    }
  }
  expect(compared).toBeGreaterThan(300);

  // Each row is tallied by merit and by seconds, each at two widths.
  const tallies = await database.reader.tally.findMany();
  expect(tallies.filter(({ entries }) => entries <= 0)).toEqual([]);
  expect(tallies.reduce((sum, { entries }) => sum + entries, 0)).toBe(4 * (await countMarks()));
  await Promise.all(results.map(({ id }) => queue.commit({ result: { action: 'remove', id } })));
  expect([await countMarks(), await database.reader.tally.count()]).toEqual([0, 0]);
});

test.each([
  ['in one batch', (writes) => Promise.all(writes.map((write) => queue.commit(write)))],
  ['in turn', async ([first, second]) => [await queue.commit(first), await queue.commit(second)]],
])('a streak is either credited to a member or listed under a name, when both are written %s', async (_how, commit) => {
  const achievement = (id) => ({ id, board: 'more', score: 1, merit: 1, seconds: 1, achievedAt: new Date() });
  const credit = (id) => ({ result: { action: 'claim', achievement: achievement(id), playerId: 'east-0' } });
  const list = (id) => ({ result: { action: 'claim', achievement: achievement(id), name: 'Heron' } });
  expect(await commit([credit('a'), list('a')])).toEqual([true, false]);
  expect(await commit([list('b'), credit('b')])).toEqual([true, false]);
});

test('a streak that is entered with a later round is listed from then, and stays in the standings of its own day', async () => {
  const [won, lost] = [new Date('2030-06-03T23:59:00Z'), new Date('2030-06-04T00:01:00Z')];
  const write = (action, achievedAt, seconds, name?) => {
    const achievement = { id: 'a', board: 'more', score: 3, merit: 3, seconds, achievedAt };
    return queue.commit({ result: { action, achievement, name, playerId: 'none-0' } });
  };
  await write('raise', won, 10);
  await write('raise', lost, 130);
  expect([await write('claim', lost, 130, 'Heron'), await write('claim', lost, 130, 'Wren')]).toEqual([true, false]);

  const rows = (by, time) => store.after({ board: 'more', period: 'day', day: dayAt(time), by, group: null }, null, 10);
  expect(await rows('game', lost)).toMatchObject([{ id: 'a', name: 'Heron', seconds: 130, achievedAt: lost }]);
  expect(await rows('player', won)).toMatchObject([{ id: 'a', name: 'Otter', seconds: 130, achievedAt: won }]);
  expect([await rows('game', won), await rows('player', lost), await database.reader.result.count()]).toEqual([
    [],
    [],
    1,
  ]);
});
