import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { openDatabase } from '../../src/store/engine/open';
import { Api } from '../support/api';
import { query, useFolder } from '../support/database';

const folder = useFolder();
const pathOf = (name) => join(folder.path, name);
const urlOf = (name) => `file:${pathOf(name)}`;
const backUp = (...args) =>
  promisify(execFile)(process.execPath, [resolve('dist/main.js'), 'backup', ...args], { cwd: folder.path, env: {} });
const createSource = async () => (await openDatabase(urlOf('parlour.db'))).close();

test('a backup ends while people play, and a server can go on from it', async () => {
  const api = await new Api({ DATABASE_URL: urlOf('parlour.db'), RATE_LIMIT: '0' }).start();
  // Large enough for many commits to fall within the copying.
  await query(urlOf('parlour.db'), 'CREATE TABLE ballast AS SELECT zeroblob(30000000)');
  const game = await api.play(await api.deal('tic-tac-toe'), { row: 0, col: 0 });
  let playing = true;
  const players = [1, 2, 3, 4].map(async () => {
    while (playing) await api.play(await api.deal('tic-tac-toe'), { row: 1, col: 1 });
  });
  const { stdout } = await backUp('copy.db').finally(async () => {
    playing = false;
    await Promise.all(players).finally(() => api.stop());
  });

  expect(stdout).toMatch(/^Backed up .*parlour\.db to .*copy\.db\n$/);
  expect(readdirSync(folder.path).sort()).toEqual(['copy.db', 'parlour.db']);
  expect(statSync(pathOf('copy.db')).mode & 0o077).toBe(0);
  const torn = 'SELECT id FROM "Game" WHERE version <> (SELECT count(*) FROM "Move" WHERE "gameId" = id)';
  expect(await query(urlOf('copy.db'), torn)).toEqual([]);
  const restored = await new Api({ DATABASE_URL: urlOf('copy.db') }).start();
  expect(await restored.read(game).finally(() => restored.stop())).toEqual(game);
});

test("an older release's database is copied without being migrated", async () => {
  await query(urlOf('old one.db'), readFileSync('tests/releases/1.0.0/sqlite.sql', 'utf8'));
  const before = readFileSync(pathOf('old one.db'), 'hex');
  await backUp("it's a copy.db", '--database-url', 'file:old%20one.db?connection_limit=1');
  expect(readFileSync(pathOf('old one.db'), 'hex')).toBe(before);
  expect(await query(urlOf("it's a copy.db"), 'SELECT id FROM _prisma_migrations')).toHaveLength(1);
});

test.each(['copy.db', 'copy.db-wal'])('%s is never overwritten', async (name) => {
  await createSource();
  writeFileSync(pathOf(name), 'mine');
  await expect(backUp('copy.db')).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining('already exists') });
  expect(readFileSync(pathOf(name), 'utf8')).toBe('mine');
});

test.each([
  ['there is no database at', ['copy.db']],
  ['there is no folder', ['nowhere/copy.db', '--database-url=file:empty.db']],
  ['is not a Parlour database', ['copy.db', '--database-url=file:empty.db']],
  ['file is not a database', ['copy.db', '--database-url=file:text.db']],
  ['pg_dump', ['copy.db', '--database-url=postgresql://me:secret@127.0.0.1:1/games']],
])('a backup that fails with "%s" leaves no file', async (reason, args) => {
  writeFileSync(pathOf('empty.db'), '');
  writeFileSync(pathOf('text.db'), 'text '.repeat(100));
  const stderr = expect.stringMatching(new RegExp(`^parlour: No backup was made: (?!.*secret).*${reason}`));
  await expect(backUp(...args)).rejects.toMatchObject({ code: 1, stderr });
  expect(readdirSync(folder.path).sort()).toEqual(['empty.db', 'text.db']);
});
