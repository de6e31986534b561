import { execFile } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { useFolder } from '../support/database';

const folder = useFolder();

const DRIVER = 'node_modules/better-sqlite3';
const BINARY = `${DRIVER}/build/Release/better_sqlite3.node`;

/** Copies Parlour and its driver. The other packages come through NODE_PATH. */
function install(...more) {
  const parts = ['dist', 'prisma', 'package.json', `${DRIVER}/package.json`, `${DRIVER}/lib`, ...more];
  for (const part of parts) cpSync(part, join(folder.path, part), { recursive: true });
}

function failureOf(args) {
  const options = { cwd: folder.path, env: { NODE_PATH: resolve('node_modules'), PORT: '0' }, timeout: 50_000 };
  return promisify(execFile)(process.execPath, ['dist/main.js', ...args], options).catch((error) => error);
}

const databases = () => readdirSync(folder.path).filter((name) => name.includes('.db'));

test.each([[[]], [['backup', 'copy.db']]])('without its binary, parlour %j says how to get it', async (args) => {
  install();
  const failure = await failureOf(args);
  expect(failure.code).toBe(1);
  expect(failure.stderr).toContain(
    `"npm rebuild better-sqlite3 --ignore-scripts=false" in ${realpathSync(folder.path)}.`,
  );
  expect(failure.stderr).toContain('"allowScripts": { "better-sqlite3": true }');
  expect(databases()).toEqual([]);
});

describe('a binary that was compiled with cleanup hooks', () => {
  beforeEach(() => {
    install(BINARY);
    appendFileSync(join(folder.path, BINARY), 'RemoveEnvironmentCleanupHook');
  });

  test('is refused where it crashes Node', async () => {
    const crash = "{ console.error('node::RemoveEnvironmentCleanupHook: Assertion failed'); process.exit(134); }";
    appendFileSync(join(folder.path, DRIVER, 'lib/index.js'), `module.exports.prototype.prepare = () => ${crash};`);
    expect(await failureOf([])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/would crash Node.*npm rebuild/),
    });
    expect(databases()).toEqual([]);
  });

  test('is used where it does not', async () => {
    expect((await failureOf(['backup', 'copy.db'])).stderr).toContain('there is no database');
  });
});
