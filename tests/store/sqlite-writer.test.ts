import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { queryOf } from '../../src/store/engine/adapter';
import { driverCode } from '../../src/store/engine/failures';
import { openDatabase } from '../../src/store/engine/open';
import { WriterThread } from '../../src/store/engine/sqlite-writer';

let folder, thread;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  writeFileSync(join(folder, 'empty.db'), '');
  thread = new WriterThread(join(folder, 'empty.db'));
});
afterEach(async () => {
  await thread.dispose();
  rmSync(folder, { recursive: true });
});

test("answers come in order, and a failure keeps SQLite's code", async () => {
  const statements = ['CREATE TABLE t (id PRIMARY KEY)', 'INSERT INTO t VALUES (1), (2)', 'INSERT INTO t VALUES (1)'];
  const answers = statements.map((sql) => thread.executeRaw(queryOf(sql)).catch(driverCode));
  expect(await Promise.all(answers)).toEqual([0, 2, 'SQLITE_CONSTRAINT_PRIMARYKEY']);
});

test('once the thread has ended, no statement runs outside its transaction or waits for ever', async () => {
  await thread.executeRaw(queryOf('BEGIN'));
  const ending = thread.worker.terminate();
  await expect(thread.executeRaw(queryOf('CREATE TABLE t (id)'))).rejects.toThrow('has ended');
  await ending;
  await expect(thread.executeRaw(queryOf('COMMIT'))).rejects.toThrow('has ended');
});

test('a file that cannot be opened fails each statement, and not the process', async () => {
  const missing = new WriterThread(join(folder, 'missing.db'));
  await expect(missing.queryRaw(queryOf('SELECT 1'))).rejects.toThrow('unable to open');
  await missing.dispose();
});

test('commits wait for the disk', async () => {
  const database = await openDatabase(`file:${join(folder, 'parlour.db')}`);
  const setting = database.transact((writer) => writer.$queryRawUnsafe('PRAGMA synchronous'));
  const FULL = 2n;
  expect(await setting.finally(() => database.close())).toEqual([{ synchronous: FULL }]);
});
