import { readdirSync, writeFileSync } from 'node:fs';
import nodePath, { join, posix, win32 } from 'node:path';
import { createLog } from '../../src/app/log';
import { openDatabase } from '../../src/store/engine/open';
import { sqlitePath } from '../../src/store/engine/sqlite-url';
import { query, useFolder } from '../support/database';

const folder = useFolder();
const PATHS = { Windows: { ...win32 }, Linux: { ...posix } };

async function open(name) {
  const warnings = [];
  const log = createLog('warn', { write: (line) => warnings.push(JSON.parse(line).msg) });
  await (await openDatabase(`file:${join(folder.path, name)}`, log)).close();
  return warnings;
}

test.each([
  ['our%20games.db?connection_limit=1', 'our games.db'],
  ['our games.db', 'our games.db'],
  ['zo%C3%AB.db', 'zoë.db'],
  ['100%.db', '100%.db'],
  ['100%25.db', '100%.db'],
  ['5%ab%00 and 100% more%21.db', '5%ab%00 and 100% more!.db'],
  ['a+b#1.db', 'a+b#1.db'],
])('file:%s makes %s', async (url, name) => {
  expect(await open(url)).toEqual([]);
  expect(readdirSync(folder.path)).toEqual([name]);
});

describe('a file that 1.0.0 made under the literal name', () => {
  const LITERAL = 'our%20games.db?connection_limit=1';
  beforeEach(() => query(`file:${join(folder.path, LITERAL)}`, 'CREATE TABLE old (id)'));

  test('stays in use, with a warning', async () => {
    expect(await open(LITERAL)).toEqual([expect.stringContaining(LITERAL)]);
    expect(readdirSync(folder.path)).toEqual([LITERAL]);
  });

  test('wins over a file with the decoded name, and the warning names both', async () => {
    writeFileSync(join(folder.path, 'our games.db'), 'Opening this would fail: it is not a database.');
    expect(await open(LITERAL)).toEqual([expect.stringMatching(/two files.*connection_limit=1.*our games\.db/)]);
  });
});

test.each([
  ['Windows', 'file:///C:/our%20games/parlour.db', 'C:\\our games\\parlour.db'],
  ['Windows', 'file:///c%3A/games/parlour.db?connection_limit=1', 'c:\\games\\parlour.db'],
  ['Windows', 'file://C:/games/parlour.db', 'C:\\games\\parlour.db'],
  ['Windows', 'file:/C:\\games\\parlour.db', 'C:\\games\\parlour.db'],
  ['Windows', 'file:C:/games/parlour.db', 'C:\\games\\parlour.db'],
  ['Windows', 'file://./C:/games/parlour.db', '\\\\.\\C:\\games\\parlour.db'],
  ['Windows', 'file://server/share/parlour.db', '\\\\server\\share\\parlour.db'],
  ['Linux', 'file:///C:/games/parlour.db', '/C:/games/parlour.db'],
  ['Linux', 'file:///srv/parlour.db', '/srv/parlour.db'],
])('on %s, %s is %s', (system, url, path) => {
  jest.replaceProperty(nodePath, 'sep', PATHS[system].sep);
  jest.spyOn(nodePath, 'resolve').mockImplementation(PATHS[system].resolve);
  try {
    expect(sqlitePath(url, jest.fn())).toBe(path);
  } finally {
    jest.restoreAllMocks();
  }
});
