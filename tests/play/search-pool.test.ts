import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUILT_IN_RULEBOOK as rulebook } from '../../src/app/built-in';
import { ticTacToe } from '../../src/games/tic-tac-toe/rules';
import { ultimateTicTacToe } from '../../src/games/ultimate-tic-tac-toe/rules';
import { adviserInputOf } from '../../src/kit/adviser-input';
import { search } from '../../src/play/advice/search';
import { SearchPool } from '../../src/play/advice/search-pool';

function hardMoveIn(rules) {
  const state = rules.play(rules.deal({}, { first: 0 }), { row: 1, col: 1 }).state;
  return { kind: rules.kind, input: adviserInputOf(rules, { setup: {}, state }), seed: 'pool', level: 'hard' };
}

test('a full pool turns heavy searches away, still answers light ones, and recovers', async () => {
  const pool = new SearchPool(rulebook, 2);
  const [heavy, light] = [hardMoveIn(ultimateTicTacToe), hardMoveIn(ticTacToe)];
  const settled = await Promise.allSettled([heavy, heavy, heavy, light].map((task) => pool.run(task)));
  expect(settled.map(({ status, reason }) => reason?.code ?? status)).toEqual([
    'fulfilled',
    'fulfilled',
    'unavailable',
    'fulfilled',
  ]);
  expect(await pool.run(heavy)).toEqual(search(rulebook, heavy));
  await pool.close();
});

describe('a worker that fails costs one search', () => {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-worker-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const task = hardMoveIn(ultimateTicTacToe);

  /** The real worker, after a prelude in which `firstTime()` is true only once in the whole pool. */
  function poolWith(prelude, timeoutMs?) {
    const file = join(mkdtempSync(join(folder, 'case-')), 'worker.js');
    writeFileSync(
      file,
      `const { parentPort } = require('node:worker_threads');
      const firstTime = () => require('node:fs').mkdirSync(__dirname + '/failed', { recursive: true });
      ${prelude};
      require(${JSON.stringify(resolve('dist/play/advice/search-worker.js'))});`,
    );
    return new SearchPool(rulebook, undefined, { file, timeoutMs });
  }

  test.each([
    ['throws as it starts', 'if (firstTime()) throw new Error("broken")'],
    ['exits as it starts', 'if (firstTime()) process.exit(0)'],
    ['throws in a search', 'parentPort.on("message", () => { if (firstTime()) throw new Error("broken") })'],
    ['exits in a search', 'parentPort.on("message", () => firstTime() && process.exit(1))'],
    ['hangs', 'if (firstTime()) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)', 5000],
  ])('when it %s', async (...[, prelude, timeoutMs]) => {
    const pool = poolWith(prelude, timeoutMs);
    const settled = await Promise.allSettled([task, task, task].map((each) => pool.run(each)));
    await pool.close();
    expect(settled.filter(({ status }) => status === 'rejected')).toHaveLength(1);
    expect(settled.flatMap(({ value }) => value ?? [])).toEqual([search(rulebook, task), search(rulebook, task)]);
  });

  test.each([
    ['the system refuses it a priority', 'require("node:os").setPriority = () => { throw new Error("EINVAL") }'],
    [
      'it dies between two',
      'parentPort.on("message", () => firstTime() && setTimeout(() => { throw new Error("broken") }, 1000))',
    ],
  ])('and none when %s', async (_case, prelude) => {
    const pool = poolWith(prelude);
    const first = await pool.run(task);
    await sleep(2500);
    expect([first, await pool.run(task)]).toEqual([search(rulebook, task), search(rulebook, task)]);
    await pool.close();
  });
});
