import { execFile } from 'node:child_process';
import { cpSync, readdirSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { useFolder } from '../support/database';

const folder = useFolder();

test.each([[[]], [['backup', 'copy.db']]])('without its binary, parlour %j says how to get it', async (args) => {
  // The driver as npm leaves it when its install script is not run. The other packages come through NODE_PATH.
  const driver = 'node_modules/better-sqlite3';
  const parts = ['dist', 'prisma', 'package.json', `${driver}/package.json`, `${driver}/lib`];
  for (const part of parts) cpSync(part, join(folder.path, part), { recursive: true });

  const options = { cwd: folder.path, env: { NODE_PATH: resolve('node_modules'), PORT: '0' }, timeout: 50_000 };
  const failure = await promisify(execFile)(process.execPath, ['dist/main.js', ...args], options).catch(
    (error) => error,
  );
  expect(failure.code).toBe(1);
  expect(failure.stderr).toContain(
    `"npm rebuild better-sqlite3 --ignore-scripts=false" in ${realpathSync(folder.path)}.`,
  );
  expect(failure.stderr).toContain('"allowScripts": { "better-sqlite3": true }');
  expect(readdirSync(folder.path).filter((name) => name.includes('.db'))).toEqual([]);
});
