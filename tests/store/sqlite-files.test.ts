import { copyFileSync, existsSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { backUpSqlite } from '../../src/store/engine/backup';
import { openDatabase } from '../../src/store/engine/open';
import { WriteQueue } from '../../src/store/engine/write-queue';
import { Api, refusal } from '../support/api';
import { query, useFolder } from '../support/database';
import { DRAW } from '../support/players';
import { eventually } from '../support/stream';

const folder = useFolder();
let path, other;
beforeEach(() => {
  [path, other] = ['live.db', 'other.db'].map((name) => join(folder.path, name));
});

const insert = (id, data = '{}') => ({ insert: { id, version: 0, data } });
const idsIn = async (file) => (await query(`file:${file}`, 'SELECT id FROM "Game"')).map(({ id }) => id);

describe('under a running server', () => {
  let api, game;
  beforeEach(async () => {
    api = await new Api({ DATABASE_URL: `file:${path}` }).start();
    game = await api.deal('tic-tac-toe');
  });
  afterEach(() => api.stop());

  const backUp = () => backUpSqlite(`file:${path}`, other, console.warn);
  const fails = (url) => eventually(async () => (await api.get(url)).status === 503);

  test.each([
    ['the file is deleted', () => rmSync(path)],
    ['its WAL is deleted', () => rmSync(`${path}-wal`)],
    ['a backup is moved over it', () => renameSync(backUp().target, path)],
    ['a backup is copied over it', () => copyFileSync(backUp().target, path)],
    ['it is emptied', () => writeFileSync(path, '')],
  ])('when %s, the very next write gets 503, as do reads and /health', async (_, damage) => {
    damage();
    expect(refusal(await api.post(game.links.play, DRAW[0]))).toBe('503 unavailable');
    expect(refusal(await api.get(game.links.self))).toBe('503 unavailable');
    expect(refusal(await api.get('/health'))).toBe('503 unavailable');
    expect(api.logs.filter((line) => line.includes('while in use'))).toHaveLength(1);
  });

  test.each(['', '-wal', '-shm'])(
    'a deleted live.db%s is noticed without any write, and not made anew',
    async (suffix) => {
      rmSync(path + suffix);
      await fails('/health');
      expect(existsSync(path + suffix)).toBe(false);
    },
  );

  test('the commits in a deleted WAL are saved into the file', async () => {
    rmSync(`${path}-wal`);
    await fails('/health');
    expect(readFileSync(path).includes(game.id)).toBe(true);
    await api.restart();
    expect(await api.read(game)).toEqual(game);
  });

  test('a file that is moved away holds every write, and serves again when it is moved back', async () => {
    renameSync(path, other);
    await fails(game.links.self);
    expect(readFileSync(other).includes(game.id)).toBe(true);
    renameSync(other, path);
    await eventually(async () => (await api.get('/health')).status === 200);
    expect((await api.play(game, DRAW[0])).version).toBe(1);
  });

  test('a file that is moved into its place is not changed by the old WAL', async () => {
    backUp();
    await api.deal('simon');
    renameSync(other, path);
    await api.restart();
    expect(await idsIn(path)).toEqual([game.id]);
  });

  test("another program's writes, VACUUM and checkpoint raise no alarm", async () => {
    await query(`file:${path}`, 'CREATE TABLE notes (text); VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
    expect((await api.play(game, DRAW[0])).version).toBe(1);
  });
});

describe('an open database', () => {
  const NAME = 'Wilhelmina Featherstonehaugh';
  let database, queue;
  const open = async (file) => {
    await database?.close();
    database = await openDatabase(`file:${file}`);
    queue = new WriteQueue(database);
  };
  beforeEach(() => open(path));
  afterEach(() => database.close());

  const holdsName = () => [path, `${path}-wal`].map((file) => readFileSync(file).includes(NAME));
  async function storeAndDeleteName() {
    await queue.commit(insert('short', NAME));
    await queue.commit(insert('long', NAME.repeat(1000)));
    database.purge();
    await queue.commit(insert('recent', NAME));
    await queue.commit({ extraWrites: (writer) => writer.game.deleteMany() });
    expect(holdsName()).toEqual([true, true]);
  }

  test('does not acknowledge a commit during which its file went', async () => {
    const write = { ...insert('a'), extraWrites: async () => rmSync(path) };
    await expect(queue.commit(write)).rejects.toMatchObject({ code: 'unavailable' });
  });

  test('notices a plain copy from an earlier run that is written over it', async () => {
    await database.close();
    copyFileSync(path, other);
    await open(path);
    await queue.commit(insert('a', 'x'.repeat(100_000)));
    database.purge();
    await queue.commit(insert('b'));
    copyFileSync(other, path);
    await expect(queue.commit(insert('c'))).rejects.toMatchObject({ code: 'unavailable' });
  });

  test('is watched through a symbolic link', async () => {
    symlinkSync(path, other);
    await open(other);
    expect(await queue.commit(insert('a'))).toBe(true);
    rmSync(`${path}-wal`);
    await expect(queue.commit(insert('b'))).rejects.toMatchObject({ code: 'unavailable' });
  });

  test("has a deleted row's text in neither file after a purge", async () => {
    await storeAndDeleteName();
    database.purge();
    expect(holdsName()).toEqual([false, false]);
  });

  test('puts off a purge until the write that is under way has ended', async () => {
    await storeAndDeleteName();
    expect(await queue.commit({ ...insert('a'), extraWrites: async () => database.purge() })).toBe(true);
    await eventually(() => !holdsName().includes(true));
  });

  test('puts off a purge until another reader has finished', async () => {
    const reader = new Sqlite(path);
    await storeAndDeleteName();
    reader.exec('BEGIN; SELECT * FROM "Game"');
    database.purge();
    expect(holdsName()).toContain(true);
    reader.close();
    await eventually(() => !holdsName().includes(true));
  });
});
