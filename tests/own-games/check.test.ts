import { spawnSync } from 'node:child_process';
import { checkGame, defineGame, Refusal } from '../../src/game';
import { defaultExportOf } from '../../src/own-games/load';
import { ALL, load, pathOf } from './modules';

let nim;
beforeAll(async () => {
  nim = await load('nim.mjs');
});

test.each(ALL)('%s has no fault', async (file) => {
  const report = checkGame(await defaultExportOf(file), { games: 6 });
  expect(report.games).toBe(6);
  expect(report.moves).toBeGreaterThan(5);
});

const changed = (state, move) => nim.play(state, move).state;

test.each([
  ['`play` changes its arguments', { play: (state, move) => ({ state: Object.assign(state, changed(state, move)) }) }],
  ['`view` changes its arguments', { view: (state) => Object.assign(state, { seen: true }) }],
  ['not repeatable', { play: (state, move) => ({ state: { ...changed(state, move), luck: Math.random() } }) }],
  ['not repeatable', { view: () => ({ time: performance.now() }) }],
  [
    'not JSON: state.seen is a Set',
    { play: (state, move) => ({ state: { ...changed(state, move), seen: new Set() } }) },
  ],
  ['`schemas.move`: move/take must be <= 3', { legalMoves: () => [{ take: 4 }] }],
  ['`schemas.view`', { schemas: { move: {}, view: { required: ['stones'] } } }],
  [
    'refuses a legal move, {"take":2}: Not two',
    {
      play(state, move) {
        if (move.take === 2) throw new Refusal('illegal-move', 'Not two.');
        return nim.play(state, move);
      },
    },
  ],
  ["refuses its bot's move", { bot: () => ({ take: 9 }) }],
  ['`withdraw` has not taken out', { seats: { min: 3, max: 3 }, withdraw: (state) => state }],
  ["requires argument 'count'", { messages: { en: { took: '{count}' } }, greeting: () => ({ key: 'took' }) }],
  [
    'count of "took" is null',
    { messages: { en: { took: '{count}' } }, greeting: () => ({ key: 'took', args: { count: null } }) },
  ],
  ['stuck', { outcomes: () => null }],
  ['does not end', { play: (state) => ({ state }), legalMoves: () => [{ take: 1 }] }],
  ['`seatToMove` of nim must return a seat from 0 to 1', { seatToMove: () => 2 }],
])('finds: %s', (fault, members) => {
  const check = () => checkGame(defineGame({ ...nim, ...members }), { games: 3 });
  expect(check).toThrow(fault);
  expect(check).toThrow(/\nSeed: \d.*\nMoves: \[/);
});

test('the command exits with 1 and the seed, which repeats the fault', () => {
  const run = (...args) => spawnSync(process.execPath, ['dist/main.js', 'check', ...args], { encoding: 'utf8' });
  const { status, stderr } = run(pathOf('faulty.cjs'));
  expect([status, stderr]).toEqual([1, expect.stringMatching(/`play` of guest[^]*Seed: 1[^]*Moves: \[\{"kind"/)]);
  expect(run(pathOf('faulty.cjs'), '--seed', '1').stderr).toBe(stderr);
  expect(run(pathOf('nim.mjs'), '--seed', '7')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('no fault'),
  });
});
