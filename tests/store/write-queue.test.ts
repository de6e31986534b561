import { overloaded } from '../../src/kit/refusal';
import { openDatabase } from '../../src/store/engine/open';
import { WriteQueue } from '../../src/store/engine/write-queue';
import { createDatabase } from '../support/database';

let created, database, queue;
beforeEach(async () => {
  created = await createDatabase();
  database = await openDatabase(created.url);
  queue = new WriteQueue(database);
});
afterEach(async () => {
  await database.close();
  await created.drop();
});

const insert = (id) => ({ insert: { id, version: 0, data: '{}' } });
const storedIds = async () => (await database.reader.game.findMany({ orderBy: { id: 'asc' } })).map(({ id }) => id);

test('writes that wait together share a transaction', async () => {
  const commits = [jest.spyOn(database, 'commitAtOnce'), jest.spyOn(database, 'transact')];
  const ids = Array.from({ length: 100 }, (_item, index) => String(100 + index));
  await Promise.all(ids.map((id) => queue.commit(insert(id))));
  expect(commits.map(({ mock }) => mock.calls.length)).toEqual([1, 0]);
  expect(await storedIds()).toEqual(ids);
});

test('a script stores a time in the form in which Prisma looks for it', async () => {
  const dueAt = new Date('2030-01-02T03:04:05.678Z');
  await queue.commit({ ...insert('a'), clocks: [{ id: 'a', kind: 'simon', dueAt }] });
  expect(await database.reader.clock.findMany({ where: { dueAt } })).toMatchObject([{ id: 'a', dueAt }]);
});

test('one bad write fails alone', async () => {
  const orphan = { ...insert('b'), moves: [{ gameId: 'nowhere', version: 1, data: '{}' }] };
  const settled = await Promise.allSettled(
    [insert('a'), orphan, insert('a'), insert('c')].map((write) => queue.commit(write)),
  );
  expect(settled.map(({ status, value }) => value ?? status)).toEqual([true, 'rejected', false, true]);
  expect(await storedIds()).toEqual(['a', 'c']);
});

test('nothing of a write applies if its game has moved on', async () => {
  await queue.commit(insert('a'));
  const stale = {
    update: { id: 'a', replaces: 4, version: 5, data: '{}' },
    ...insert('b'),
    moves: [{ gameId: 'a', version: 5, data: '{}' }],
  };
  expect(await queue.commit(stale)).toBe(false);
  expect([await storedIds(), await database.reader.move.count()]).toEqual([['a'], 0]);
});

describe.each([
  ['at once', {}],
  ['in a transaction', { extraWrites: async () => undefined }],
])('a batch that is committed %s', (_way, joined) => {
  const data = JSON.stringify({ text: '"\'\\\n\0\ud800{,;?$1NULLé🦦' });
  const move = (id, replaces = 0) => ({
    update: { id, replaces, version: 1, data },
    moves: [{ gameId: id, version: 1, data }],
    ...joined,
  });
  const stored = (table) => database.reader[table].findMany({ select: { version: true, data: true } });
  beforeEach(() => Promise.all(['a', 'b'].map((id) => queue.commit(insert(id)))));

  test('stores any JSON as it is', async () => {
    expect(await Promise.all([move('a'), move('b')].map((write) => queue.commit(write)))).toEqual([true, true]);
    expect([...(await stored('game')), ...(await stored('move'))]).toEqual(Array(4).fill({ version: 1, data }));
  });

  test.each([
    ['has moved on', move('b', 7)],
    ['has expired', move('gone')],
  ])('loses only the write whose game %s', async (_how, lost) => {
    const writes = [move('a'), { ...lost, ...insert('lost') }, insert('c')];
    expect(await Promise.all(writes.map((write) => queue.commit(write)))).toEqual([true, false, true]);
    expect([await storedIds(), await stored('move')]).toEqual([['a', 'b', 'c'], [{ version: 1, data }]]);
  });

  test('seats no player who has been deleted', async () => {
    const player = (id, deletedAt) => ({ id, name: id, createdAt: new Date(0), deletedAt });
    await queue.run((writer) => writer.player.createMany({ data: [player('here', null), player('left', new Date())] }));
    const seat = { action: 'take', kind: 'simon', status: 'playing', matchedKind: null, pool: null };
    const sit = (id, playerId) =>
      queue.commit({ ...move(id), seats: [{ ...seat, id, playerId, createdAt: new Date() }] });
    expect(await Promise.all([sit('a', 'here'), sit('b', 'left')])).toEqual([true, false]);
    expect(await database.reader.playerGame.findMany()).toMatchObject([{ id: 'a', playerId: 'here' }]);
  });
});

test('a read never sees a write that is not committed', async () => {
  let seen;
  await queue.commit({ ...insert('a'), extraWrites: async () => (seen = await storedIds()) });
  expect([seen, await storedIds()]).toEqual([[], ['a']]);
});

test.each([
  ['commitAtOnce', {}],
  ['transact', { extraWrites: async () => undefined }],
])('a commit by %s whose fate is unknown is not tried again', async (way, joined) => {
  const commit = jest.spyOn(database, way).mockRejectedValueOnce(new Error('Connection terminated'));
  const settled = await Promise.allSettled(['a', 'b'].map((id) => queue.commit({ ...insert(id), ...joined })));
  expect(settled.map(({ reason }) => reason.code)).toEqual(['unavailable', 'unavailable']);
  expect([commit.mock.calls.length, await storedIds()]).toEqual([1, []]);
  expect(await queue.commit(insert('c'))).toBe(true);
});

test('a full queue turns writes away, and keeps those that it has taken', async () => {
  const settled = await Promise.allSettled(
    Array.from({ length: 4100 }, (_item, index) => queue.commit(insert(`${index}`))),
  );
  expect(settled.slice(4096).map(({ reason }) => reason.code)).toEqual(Array(4).fill('unavailable'));
  expect(await storedIds()).toHaveLength(4096);
});

test('a write that meets an overload fails alone', async () => {
  const refused = { ...insert('b'), extraWrites: () => Promise.reject(overloaded()) };
  const settled = await Promise.allSettled([insert('a'), refused, insert('c')].map((write) => queue.commit(write)));
  expect(settled.map(({ value, reason }) => value ?? reason.code)).toEqual([true, 'unavailable', true]);
  expect([await storedIds(), queue.isFailing]).toEqual([['a', 'c'], false]);
});

test('a batch that meets a deadlock does not fail those behind it', async () => {
  jest.spyOn(database, 'commitAtOnce').mockRejectedValueOnce({ code: '40P01' });
  await Promise.allSettled(Array.from({ length: 130 }, (_item, index) => queue.commit(insert(`${index}`))));
  expect(await storedIds()).toEqual(['128', '129']);
});

describe('a database that does not answer is waited for only once', () => {
  const silence = new Error('Connection terminated due to connection timeout');
  const commitMany = (count) =>
    Promise.allSettled(Array.from({ length: count }, (_item, index) => queue.commit(insert(`${index}`))));

  test('by the batches that are waiting', async () => {
    const commit = jest.spyOn(database, 'commitAtOnce').mockRejectedValue(silence);
    expect((await commitMany(1000)).map(({ reason }) => reason.code)).toEqual(Array(1000).fill('unavailable'));
    expect(commit).toHaveBeenCalledTimes(1);
  });

  test('by the writes of a batch that is being tried apart', async () => {
    const commit = jest
      .spyOn(database, 'commitAtOnce')
      .mockRejectedValueOnce({ code: '23505' })
      .mockRejectedValue(silence);
    expect((await commitMany(10)).map(({ reason }) => reason.code)).toEqual(Array(10).fill('unavailable'));
    expect(commit).toHaveBeenCalledTimes(2);
  });
});

test('a move passes a crowd of writes with statements of their own, which keep their order', async () => {
  const [ran, answered] = [[], []];
  const crowd = Array.from({ length: 20 }, (_item, index) =>
    queue
      .run(async () => {
        // PostgreSQL's two connections would race.
        if (database.cluster && index === 4) await move;
        ran.push(index);
      })
      .then(() => answered.push(index)),
  );
  const move = queue.commit(insert('a')).then(() => answered.push('move'));
  await Promise.all([...crowd, move]);
  expect(ran).toEqual(crowd.map((_write, index) => index));
  expect(answered.indexOf('move')).toBeLessThanOrEqual(4);
});

test('an endless run of reads lets other work in', async () => {
  let reads = 0;
  let hadTurn = false;
  setImmediate(() => (hadTurn = true));
  while (!hadTurn && reads++ < 5000) await storedIds();
  expect(hadTurn).toBe(true);
});

test('a move waits for at most one transaction of slow writes, and on PostgreSQL for none', async () => {
  const answered = [];
  let move;
  const crowd = Array.from({ length: 12 }, (_item, index) =>
    queue
      .run(async () => {
        move ??= queue.commit(insert('a')).then(() => answered.push('move'));
        if (database.cluster) await move;
      })
      .then(() => answered.push(index)),
  );
  await Promise.all(crowd);
  expect(answered.indexOf('move')).toBe(database.cluster ? 0 : 4);
});

test('a write waits only for those with a subject in common, or for one that may touch anything', async () => {
  const other = await openDatabase(created.url);
  const answered = [];
  const write = (name, subjects, work = async () => {}) =>
    queue.commit({ subjects, extraWrites: work }).then(() => answered.push(name));
  let release, onHeld;
  const isHeld = new Promise((resolve) => (onHeld = resolve));
  const holding = new WriteQueue(other).commit({
    subjects: ['otter', 'class'],
    extraWrites: () => new Promise((resolve) => onHeld((release = resolve))),
  });
  await isHeld;
  const [same, apart] = [write('same class', ['heron', 'class']), write('another class', ['wren', 'club'])];
  // SQLite has one writer at a time.
  if (database.cluster) await apart;
  const anything = write('anything');
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect(answered).toEqual(database.cluster ? ['another class'] : []);
  release();
  await Promise.all([holding, same, apart, anything]);
  expect(answered).toHaveLength(3);
  await other.close();
});
