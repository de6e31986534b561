import fc from 'fast-check';
import { openDatabase } from '../../src/store/engine/open';
import { applyWrites } from '../../src/store/writes/apply';
import { createDatabase } from '../support/database';

let created, database;
beforeAll(async () => {
  created = await createDatabase();
  database = await openDatabase(created.url);
  const player = (id, deletedAt) => ({ id, name: id, createdAt: new Date(0), deletedAt });
  await database.transact((writer) =>
    writer.player.createMany({ data: [player('here', null), player('deleted', new Date(0))] }),
  );
});
afterAll(async () => {
  await database.close();
  await created.drop();
});

const GAMES = ['a', 'b', 'c', 'd'];
const json = fc
  .string({ unit: fc.constantFrom('"', "'", '\\', '\n', '\0', '\ud800', '{', ',', ';', '?', '$1', 'NULL', 'é', '🦦') })
  .map((text) => JSON.stringify({ text }));
const plan = fc.record({
  update: fc.constantFrom('current', 'current', 'current', 'current', 'stale', 'expired', 'none'),
  deals: fc.boolean(),
  hasKey: fc.boolean(),
  isStreak: fc.constantFrom(false, false, false, false, false, true),
  playerId: fc.constantFrom(null, null, null, null, null, 'here', 'here', 'deleted'),
  data: json,
});

function writeOf({ update, deals, hasKey, isStreak, playerId, data }, index) {
  const id = update === 'expired' ? `expired ${index}` : GAMES[index];
  const write = { moves: [] };
  if (update !== 'none') {
    write.update = { id, replaces: update === 'stale' ? 0 : 1, version: 3, data };
    write.moves.push({ gameId: id, version: 2, data }, { gameId: id, version: 3, data });
    if (hasKey) write.retryKey = { gameId: id, key: 'key', fingerprint: 'hash', firstVersion: 2, lastVersion: 3 };
    if (isStreak) write.streak = { id: `streak ${index}`, gameId: id };
  }
  if (deals) {
    write.insert = { id: `new${index}`, version: 1, data };
    write.moves.push({ gameId: write.insert.id, version: 1, data });
  }
  if (playerId) {
    const seat = { id, playerId, kind: 'simon', status: 'over', createdAt: new Date(5) };
    write.seats = [{ ...seat, action: 'take', matchedKind: null, pool: null }];
    write.stats = [{ playerId, kind: 'simon', outcome: 'won', daily: '2030-01-01', firstMoves: 1 }];
    write.clocks = [{ id, kind: 'simon', dueAt: hasKey ? new Date(9) : null }];
  }
  return write;
}

/** Which of the writes applied, and what is stored afterwards. */
async function outcomeOf(writes, commit) {
  await database.transact(async (writer) => {
    await writer.game.deleteMany();
    await writer.stat.deleteMany();
    await writer.game.createMany({ data: GAMES.map((id) => ({ id, version: 1, data: '{}', writtenAt: new Date(0) })) });
  });
  const start = new Date();
  const applied = await commit();
  const { game, move, retryKey, streak, clock, playerGame, stat } = database.reader;
  const tables = await Promise.all([
    game.findMany({ omit: { writtenAt: true } }),
    game.findMany({ where: { writtenAt: { gte: start, lte: new Date() } }, select: { id: true } }),
    ...[move, retryKey, streak, clock, playerGame, stat].map((table) => table.findMany()),
  ]);
  return {
    applied: applied && writes.map((write) => applied.has(write)),
    stored: tables.map((rows) => rows.map((row) => JSON.stringify(row)).sort()),
  };
}

test('a batch committed at once ends as it does in a transaction, or else changes nothing', async () => {
  const untouched = await outcomeOf([], () => null);
  const ways = { taken: 0, declined: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(plan, { minLength: 1, maxLength: GAMES.length }), async (plans) => {
      const writes = plans.map(writeOf);
      const atOnce = await outcomeOf(writes, () => database.commitAtOnce(writes));
      ways[atOnce.applied ? 'taken' : 'declined']++;
      const inTransaction = () => database.transact((writer) => applyWrites(writer, writes, database.cluster));
      expect(atOnce).toEqual(atOnce.applied ? await outcomeOf(writes, inTransaction) : untouched);
    }),
    { seed: 11, numRuns: 120 },
  );
  expect(Math.min(ways.taken, ways.declined)).toBeGreaterThan(20);
});
