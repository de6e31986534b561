import Sqlite from 'better-sqlite3';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readMigrations } from '../../src/store/engine/migrations';
import { openDatabase } from '../../src/store/engine/open';
import { createDatabase, PROVIDER, query } from '../support/database';

const RELEASES_FOLDER = join(__dirname, '../releases');
const RELEASES = readdirSync(RELEASES_FOLDER).filter((name) => /^\d/.test(name));

const SELECT_COLUMNS = {
  sqlite: `SELECT m.name AS "table", c.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table' ORDER BY 1, c.cid`,
  postgresql: `SELECT table_name AS "table", column_name AS name FROM information_schema.columns WHERE table_schema = 'public' ORDER BY 1, ordinal_position`,
}[PROVIDER];

/** These have become one, whose rows are compared by what they put on the boards. */
const MERGED_TABLES = ['Score', 'Result', 'Standing'];
const ENTRY = 'id, board, name, score, merit, "achievedAt", day, week, month';
const FIGURES = '"playerId", board, score, merit, seconds';

/** Other tables refer to this one with ON DELETE CASCADE. On SQLite, Prisma rebuilds a table in these steps. */
const REBUILD_GAMES = {
  sqlite: `PRAGMA defer_foreign_keys=ON;
    PRAGMA foreign_keys=OFF;
    CREATE TABLE "new_Game" AS SELECT *, 'a;b' AS note FROM "Game";
    DROP TABLE "Game";
    ALTER TABLE "new_Game" RENAME TO "Game";
    CREATE UNIQUE INDEX "rebuilt" ON "Game" (id);
    PRAGMA foreign_keys=ON;
    PRAGMA defer_foreign_keys=OFF;`,
  postgresql: `ALTER TABLE "Game" ALTER COLUMN data TYPE varchar(1000000), ADD COLUMN note text DEFAULT 'a;b'`,
}[PROVIDER];

describe.each(RELEASES)(`the filled ${PROVIDER} database of release %s`, (release) => {
  const isReshaped = ['1.0.0', '1.1.0'].includes(release);
  let database, columns, rows, boards;
  beforeEach(async () => {
    database = await createDatabase();
    await query(database.url, readFileSync(join(RELEASES_FOLDER, release, `${PROVIDER}.sql`), 'utf8'));
    columns = await query(database.url, SELECT_COLUMNS);
    rows = await readRows();
    boards = await readOldBoards();
    // That table has rows only during an upgrade.
    expect(Object.keys(rows).filter((table) => rows[table].length === 0 && table !== 'UnmarkedBoard')).toEqual([]);
  });
  afterEach(() => database.drop());

  const sortedRows = async (sql) => (await query(database.url, sql)).map((row) => JSON.stringify(row)).sort();

  async function readOldBoards() {
    if (!isReshaped) return readBoards();
    const hasPlayers = release !== '1.0.0';
    const ofPlayers = (sql) => (hasPlayers ? sortedRows(sql) : []);
    return {
      entries: await sortedRows(`SELECT ${ENTRY}, position FROM "Score" WHERE position IS NOT NULL`),
      results: await ofPlayers(
        `SELECT id, ${FIGURES}, "achievedAt", position FROM "Result" WHERE position IS NOT NULL`,
      ),
      standings: await ofPlayers(`SELECT listing, ${FIGURES}, "achievedAt", position FROM "Standing"`),
    };
  }

  async function readBoards() {
    const credit = `${FIGURES}, "creditedAt" AS "achievedAt", "standingPosition" AS position FROM "Result"`;
    const bests = ['All', 'Day', 'Week', 'Month'].map(
      (period) => `SELECT "bestOf${period}" AS listing, ${credit} WHERE "isBest" AND "bestOf${period}" IS NOT NULL`,
    );
    return {
      entries: await sortedRows(`SELECT ${ENTRY}, "listPosition" AS position FROM "Result" WHERE "listPosition" > ''`),
      results: await sortedRows(
        `SELECT substr(id, 1, 20) AS id, ${credit} WHERE "standingPosition" > '' AND board NOT LIKE 'rating-%'`,
      ),
      standings: await sortedRows(bests.join(' UNION ALL ')),
    };
  }

  async function movesKeys() {
    const isRenamed = (await query(database.url, SELECT_COLUMNS)).some(({ table }) => table === 'GameReceipt');
    return isRenamed ? '"GameReceipt" WHERE "lastVersion" > 0' : '"RetryKey"';
  }

  /** Every row, in the tables and columns that the release had and that are still there. */
  async function readRows() {
    const found = {};
    for (const table of new Set(columns.map((column) => column.table))) {
      if (isReshaped && MERGED_TABLES.includes(table)) continue;
      // Deadlines and attempts' keys move to other tables, which other tests look at.
      const moved = isReshaped ? ['dueAt', 'retryKey'] : [];
      const kept = columns.filter((column) => column.table === table && !moved.includes(column.name));
      const names = kept.map(({ name }) => `"${name}"`);
      found[table] = await sortedRows(
        `SELECT ${names} FROM ${table === 'RetryKey' ? await movesKeys() : `"${table}"`}`,
      );
    }
    return found;
  }

  async function upgrade(...scripts) {
    const extra = scripts.map((sql, index) => ({ name: `999${index}_test`, sql, checksum: 'test' }));
    await (await openDatabase(database.url, undefined, (provider) => [...readMigrations(provider), ...extra])).close();
  }

  async function expectEveryRow(extraMigrations) {
    const found = await readRows();
    expect(found).toEqual({ ...rows, _prisma_migrations: expect.arrayContaining(rows._prisma_migrations) });
    expect(await readBoards()).toEqual(boards);
    expect(found._prisma_migrations).toHaveLength(readMigrations(PROVIDER).length + extraMigrations);
    if (PROVIDER === 'sqlite') expect(await query(database.url, 'SELECT * FROM pragma_foreign_key_check')).toEqual([]);
  }

  test("keeps every row through this release's migrations", async () => {
    await upgrade();
    await expectEveryRow(0);
  });

  if (release === '1.1.0') {
    test("keeps the deadlines of players' games", async () => {
      const due = (table) => `SELECT DISTINCT id, kind, "dueAt" FROM "${table}" WHERE "dueAt" IS NOT NULL ORDER BY id`;
      const before = await query(database.url, due('PlayerGame'));
      await upgrade();
      expect([before.length, await query(database.url, due('Clock'))]).toEqual([2, before]);
    });

    test.each([
      ['won', 'null', 'null', 'paused'],
      ['lost', '3', 'null', 'paused'],
      ['lost', 'null', 'null', 'over'],
      ['won', '0', 'null', 'over'],
      ['won', 'null', '"dealt"', 'over'],
    ])(
      'marks a hangman round that was %s, with %s left and the next %s, as %s',
      async (outcome, left, next, status) => {
        const seatOf = (id) => `SELECT id, status FROM "PlayerGame" WHERE kind = 'hangman' AND id LIKE '${id}'`;
        const [{ id }] = await query(database.url, seatOf('%'));
        const [{ data }] = await query(database.url, `SELECT data FROM "Game" WHERE id = '${id}'`);
        const ended = data
          .replace(/"outcome":null/, `"outcome":"${outcome}"`)
          .replace(/"roundsLeft":\w+/, `"roundsLeft":${left}`)
          .replace(/"nextGameId":null/, `"nextGameId":${next}`);
        await query(database.url, `UPDATE "Game" SET data = '${ended.replaceAll("'", "''")}' WHERE id = '${id}'`);
        await query(database.url, `UPDATE "PlayerGame" SET status = 'over' WHERE id = '${id}'`);
        await upgrade();
        expect(await query(database.url, seatOf(id))).toEqual([{ id, status }]);
      },
    );
  }

  if (release === '1.1.0') {
    test.each([
      ['with a later round', 0, '"playerId"', 1],
      ['with an earlier score, in a race', 1, '"playerId"', 2],
      ['by nobody, in a race', 0, 'NULL', 2],
    ])("keeps both places of a player's game that was entered %s", async (_how, less, playerId, count) => {
      const [{ id }] = await query(database.url, 'SELECT id FROM "Result"');
      await query(
        database.url,
        `INSERT INTO "Score" (${ENTRY}, position, seconds, "playerId")
         SELECT id, board, 'Wren', score, merit - ${less}, (SELECT max("expiresAt") FROM "PlayerCode"), day, week, month, '5',
           seconds, ${playerId} FROM "Result" WHERE id = '${id}'`,
      );
      const before = await readOldBoards();
      await upgrade();
      expect(await readBoards()).toEqual(before);
      expect(await query(database.url, `SELECT id FROM "Result" WHERE id LIKE '${id}%'`)).toHaveLength(count);
    });

    test('still bars the games that a moderator removed', async () => {
      await query(
        database.url,
        `UPDATE "Score" SET position = NULL, name = ''; UPDATE "Result" SET position = NULL; DELETE FROM "Standing"`,
      );
      const removed = await sortedRows('SELECT id FROM "Score" UNION SELECT id FROM "Result"');
      await upgrade();
      const unplaced = '"listPosition" IS NULL AND "standingPosition" IS NULL AND "creditedAt" IS NULL';
      expect(await sortedRows(`SELECT id FROM "Result" WHERE ${unplaced}`)).toEqual(removed);
    });
  }

  // Later releases store both.
  if (release === '1.0.0') {
    test("finds each challenge's list and each attempt's entry, also in JSON that holds a NUL", async () => {
      const [list] = await query(database.url, 'SELECT id FROM "WordList"');
      const setup = JSON.stringify({ word: '\0"wordList":"other"', wordList: list.id });
      await query(database.url, `UPDATE "Challenge" SET setup = '${setup}'`);
      await query(database.url, `UPDATE "Attempt" SET "gameId" = 'expired' WHERE "nameKey" = 'heron'`);
      await upgrade();
      expect(await query(database.url, 'SELECT DISTINCT "wordList" FROM "Challenge"')).toEqual([{ wordList: list.id }]);
      const entered = 'SELECT a.id, s.name FROM "Attempt" a LEFT JOIN "Result" s ON s.id = a.id ORDER BY "nameKey"';
      const id = expect.stringMatching(/^[\da-f]{20}$/);
      expect(await query(database.url, entered)).toEqual([
        { id, name: null },
        { id, name: 'Otter' },
      ]);
    });
  }

  if (release === '1.1.0') {
    test('loses the games in which its deletions left nobody, with their moves', async () => {
      const seat = (changes) => ({ name: null, bot: null, tokenDigest: null, player: null, erased: false, ...changes });
      const erased = seat({ erased: true });
      const games = {
        'gone-alone': [erased],
        'gone-with-nobody': [erased, seat({ bot: 'easy' }), seat()],
        'kept-for-a-player': [erased, seat({ player: { id: '1', groupId: null } })],
        'kept-for-a-token': [seat({ tokenDigest: 'hash' }), erased],
        'kept-anonymous': [seat({ name: '"erased":true' })],
      };
      for (const [id, seats] of Object.entries(games)) {
        await query(
          database.url,
          `INSERT INTO "Game" VALUES ('${id}', 1, '${JSON.stringify({ seats })}', '2026-01-01');
           INSERT INTO "Move" VALUES ('${id}', 1, '{}');
           INSERT INTO "RetryKey" VALUES ('${id}', 'key', 'hash', 1, 1);
           INSERT INTO "Streak" VALUES ('${id}', '${id}')`,
        );
      }
      await upgrade();
      const found = await readRows();
      for (const table of ['Game', 'Move', 'RetryKey', 'Streak']) {
        const left = Object.keys(games).filter((id) => found[table].join().includes(id));
        expect([table, left]).toEqual([table, ['kept-for-a-player', 'kept-for-a-token', 'kept-anonymous']]);
      }
    });
  }

  if (PROVIDER === 'sqlite') {
    test.each(['closed', 'open'])('keeps every row and its WAL mode, with another connection %s', async (state) => {
      const other = new Sqlite(database.url.slice('file:'.length));
      other.pragma('journal_mode = WAL');
      other.pragma('schema_version');
      if (state === 'closed') other.close();
      await upgrade().finally(() => other.close());
      await expectEveryRow(0);
      expect(await query(database.url, 'SELECT * FROM pragma_journal_mode')).toEqual([{ journal_mode: 'wal' }]);
    });
  }

  test('keeps every row through a migration that rebuilds a table', async () => {
    await upgrade(REBUILD_GAMES);
    await expectEveryRow(1);
    expect(await query(database.url, 'SELECT DISTINCT note FROM "Game"')).toEqual([{ note: 'a;b' }]);
  });

  test('is untouched by an upgrade that fails halfway, and can still be upgraded', async () => {
    const bytes = () => PROVIDER === 'sqlite' && readFileSync(database.url.slice('file:'.length), 'hex');
    const before = bytes();
    const failing = 'DELETE FROM "Result"; DROP TABLE "Tally"; DROP TABLE nowhere; DELETE FROM "Move"';
    await expect(upgrade(REBUILD_GAMES, failing)).rejects.toMatchObject({
      message: expect.stringContaining('nowhere'),
    });
    expect([await query(database.url, SELECT_COLUMNS), await readRows(), bytes()]).toEqual([columns, rows, before]);
    expect(await readOldBoards()).toEqual(boards);

    await upgrade();
    await expectEveryRow(0);
  });
});
