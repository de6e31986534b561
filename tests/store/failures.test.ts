import Sqlite from 'better-sqlite3';
import { throwStoreError } from '../../src/store/engine/failures';
import { refusal, useApi } from '../support/api';
import { PROVIDER, query } from '../support/database';
import { DRAW } from '../support/players';

/** Makes writes fail for a temporary reason: a held lock, or a full disk. Returns a function that ends that. */
async function blockWrites(url) {
  if (PROVIDER === 'sqlite') {
    const holder = new Sqlite(url.slice('file:'.length)).exec('BEGIN IMMEDIATE');
    return () => holder.close();
  }
  await query(
    url,
    `CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
     CREATE TRIGGER fail BEFORE INSERT OR UPDATE ON "Game" EXECUTE FUNCTION fail()`,
  );
  return () => query(url, 'DROP FUNCTION fail CASCADE');
}

async function renameColumn(url) {
  await query(url, 'ALTER TABLE "Game" RENAME COLUMN "writtenAt" TO away');
  return () => query(url, 'ALTER TABLE "Game" RENAME COLUMN away TO "writtenAt"');
}

describe.each([
  ['a temporary', '503 unavailable', blockWrites],
  ['an unknown', '500 internal', renameColumn],
])('while writing fails for %s reason', (_, answer, breakWrites) => {
  const api = useApi();

  test(`changes get ${answer}, /health says 503, and both recover by themselves`, async () => {
    const url = api.environment.DATABASE_URL;
    const game = await api.deal('tic-tac-toe');
    const mend = await breakWrites(url);
    expect(refusal(await api.post(game.links.play, DRAW[0]))).toBe(answer);
    expect(refusal(await api.get('/health'))).toBe('503 unavailable');
    expect(await api.read(game)).toEqual(game);

    await mend();
    expect((await api.get('/health')).status).toBe(200);
    expect((await api.play(game, DRAW[0])).version).toBe(1);
    expect(await query(url, 'SELECT id FROM "Game"')).toEqual([{ id: game.id }]);
  });
});

describe('a read that fails for an unknown reason', () => {
  const api = useApi();

  test('gets 500, and the reason is logged', async () => {
    const game = await api.deal('simon');
    await query(api.environment.DATABASE_URL, 'ALTER TABLE "Move" RENAME TO away');
    expect(refusal(await api.get(game.links.history))).toBe('500 internal');
    expect(api.logs.join()).toMatch(/Move.* does not exist/);
  });
});

const wrapped = (cause) => ({ code: 'P2010', meta: { driverAdapterError: { cause } } });

function thrownFor(error) {
  try {
    return throwStoreError(error);
  } catch (thrown) {
    return thrown;
  }
}

test.each([
  ...['SQLITE_FULL', 'SQLITE_IOERR_WRITE', 'SQLITE_READONLY', '08P01', '25006', '40P01', '53300', '57014', '57P03'].map(
    (originalCode) => wrapped({ originalCode }),
  ),
  wrapped({ kind: 'DatabaseNotReachable' }),
  { code: 'EHOSTUNREACH' },
  { code: 'P2028' },
  { message: 'timeout exceeded when trying to connect' },
])('%j is temporary', (error) => {
  expect(thrownFor(error)).toMatchObject({ code: 'unavailable', cause: error });
});

test.each([
  ...['SQLITE_CORRUPT', 'SQLITE_ERROR', '42501', 'XX001'].map((originalCode) => wrapped({ originalCode })),
  new TypeError('A bug'),
])('%j is a fault', (error) => {
  expect(thrownFor(error)).toBe(error);
});
