import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ThreadPool } from '../../src/jobs/pool';
import { compiled } from '../../src/jobs/threads';
import { Refusal } from '../../src/kit/refusal';
import { Rulebook } from '../../src/kit/rulebook';
import { eventually } from '../support/stream';

const folder = mkdtempSync(join(tmpdir(), 'parlour-pool-'));
let pool;
afterEach(() => pool.close());
afterAll(() => rmSync(folder, { recursive: true }));

/**
 * Opens a pool with one job, which runs `inTask` and then echoes its task. A thread runs `atStart` as it loads the
 * games. In both, `firstTime()` is true only once in the whole pool.
 */
function openPool({ atStart = '', inTask = '', timeoutMs = undefined }) {
  const file = join(mkdtempSync(join(folder, 'case-')), 'job.js');
  writeFileSync(
    file,
    `const firstTime = () => require('node:fs').mkdirSync(__dirname + '/failed', { recursive: true });
    const hang = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    ${atStart};
    exports.default = [];
    exports.perform = async (task) => { ${inTask}; return task; };`,
  );
  pool = new ThreadPool(new Rulebook([], [file]), timeoutMs);
  return (task, queue = 'words') => pool.run({ queue, file, perform() {} }, task);
}

test.each([
  ['exits as it starts', { atStart: 'if (firstTime()) process.exit(0)' }],
  ['throws in a task', { inTask: 'if (firstTime()) throw new Error("broken")' }],
  [
    'crashes in a task',
    { inTask: 'if (firstTime()) await new Promise(() => setImmediate(() => { throw new Error() }))' },
  ],
  ['exits in a task', { inTask: 'if (firstTime()) process.exit(1)' }],
  ['hangs', { inTask: 'if (firstTime()) hang()', timeoutMs: 5000 }],
])('a thread that %s costs one task, and those behind it are done', async (_how, fault) => {
  const run = openPool(fault);
  const settled = await Promise.allSettled([1, 2, 3].map((task) => run(task)));
  expect(settled.map(({ status, value }) => value ?? status)).toEqual(['rejected', 2, 3]);
});

test('a thread that dies between two tasks costs none', async () => {
  const run = openPool({ inTask: 'if (firstTime()) setTimeout(() => { throw new Error("broken") }, 100)' });
  expect(await run(1)).toBe(1);
  await eventually(() => pool.piscina.threads.length === 0);
  expect(await run(2)).toBe(2);
});

test('one kind of work does not wait for another, and closing fails what waits', async () => {
  const run = openPool({ inTask: 'if (task === "endless") hang()' });
  const held = Promise.allSettled(['uploads', 'words', 'uploads'].map((queue) => run('endless', queue)));
  expect(await run('quick', 'searches')).toBe('quick');
  await pool.close();
  expect((await held).map(({ status, reason }) => reason.code ?? status)).toEqual([
    'rejected',
    'rejected',
    'unavailable',
  ]);
  expect(pool.piscina.threads).toEqual([]);
});

test('a refusal arrives whole', async () => {
  const kit = JSON.stringify(compiled('kit/refusal.js'));
  const run = openPool({ inTask: `throw new (require(${kit}).Refusal)('too-large', 'Too much.', task)` });
  const facts = { detail: 'Far too much.', errors: [{ pointer: '/a', detail: 'Long.' }], extras: { columns: ['a'] } };
  const refusal = await run(facts).catch((error) => error);
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal).toMatchObject({ code: 'too-large', message: 'Too much.', ...facts });
});

test('while the games cannot be loaded, each task fails with the reason', async () => {
  const run = openPool({ atStart: 'throw new Error("broken")' });
  const settled = await Promise.allSettled([1, 2].map((task) => run(task)));
  expect(settled.map(({ reason }) => reason.message)).toEqual(['broken', 'broken']);
});

test('a thread works although the system refuses it a lower priority', async () => {
  const loadAgain = `const worker = ${JSON.stringify(compiled('jobs/worker.js'))}; delete require.cache[worker]; require(worker)`;
  const run = openPool({
    inTask: `require('node:os').setPriority = () => { throw new Error('EINVAL') }; ${loadAgain}`,
  });
  expect(await run(1)).toBe(1);
});
