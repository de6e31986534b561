import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PERIODS } from '../../../src/common/calendar';
import { PACKAGE_ROOT } from '../../../src/common/package';
import { randomId, randomSecret } from '../../../src/common/secrets';
import { at, inRows, range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import type { Provider } from '../../../src/store/engine/migrations';
import { MAX_SECONDS, standingPositionOf } from '../../../src/store/listings';
import type { StoredResult } from '../../../src/store/results';
import type { GameRow, MoveRow } from '../../../src/store/writes/games';
import { withSql, type Sql } from '../../sql';
import { BOARD, randomScore } from '../fill-database';
import { BATCH, bulkLoad, insertByTable } from './bulk-load';
import { tally } from './tallies';

/** How each release's million scores are added: as entries on a list, or as players' rows in the standings. */
export const RELEASES = {
  '1.0.0': { by: 'game', addScores: addEntries },
  '1.1.0': { by: 'player', addScores: addStandings },
};
export type Release = keyof typeof RELEASES;

export interface OldDatabase {
  /** The last copy of each frozen game. */
  games: { id: string; kind: string }[];
  scores: { id: string; score: number }[];
}

/** Restores the frozen database of a release, and adds `count` copies of its games, and as many scores. */
export async function seedRelease(
  release: Release,
  url: string,
  provider: Provider,
  count: number,
): Promise<OldDatabase> {
  const frozen = readFileSync(join(PACKAGE_ROOT, 'tests', 'releases', release, `${provider}.sql`), 'utf8');
  await withSql(url, (sql) => sql.run(frozen));
  const { addScores } = RELEASES[release];
  return bulkLoad(url, async (sql) => ({ games: await copyGames(sql, count), scores: await addScores(sql, count) }));
}

async function copyGames(sql: Sql, count: number): Promise<OldDatabase['games']> {
  // A player's game could not be played on without their token.
  const frozen = await sql.select<GameRow>(
    `SELECT id, version, data FROM "Game" WHERE data NOT LIKE '%"player":{%' AND data NOT LIKE '%"erased":true%'`,
  );
  const moves = await sql.select<MoveRow>('SELECT * FROM "Move"');
  const writtenAt = new Date();
  let copies: { id: string; original: GameRow }[] = [];
  for (const indexes of inRows(range(count), BATCH)) {
    copies = indexes.map((index) => ({ id: randomSecret(), original: at(frozen, index % frozen.length) }));
    await sql.insert(
      'Game',
      copies.map(({ id, original }) => ({ ...original, id, data: original.data.replace(original.id, id), writtenAt })),
    );
    await sql.insert(
      'Move',
      copies.flatMap(({ id, original }) =>
        moves.filter(({ gameId }) => gameId === original.id).map((move) => ({ ...move, gameId: id })),
      ),
    );
  }
  return copies
    .slice(-frozen.length)
    .map(({ id, original }) => ({ id, kind: (JSON.parse(original.data) as { kind: string }).kind }));
}

async function addEntries(sql: Sql, count: number): Promise<OldDatabase['scores']> {
  const random = new Random('scores');
  const scores = range(count).map(() => {
    const { id, board, name, score, merit, achievedAt, day, week, month, listPosition } = randomScore(random);
    return { id, board, name, score, merit, achievedAt, day, week, month, position: listPosition };
  });
  for (const some of inRows(scores, BATCH)) await sql.insert('Score', some);
  for (const period of PERIODS) {
    const name = period === 'all' ? "'all'" : `'${period} ' || "${period}"`;
    await tally(sql, `SELECT board, ${name} AS period, merit AS value FROM "Score" WHERE board = '${BOARD}'`);
  }
  return scores;
}

async function addStandings(sql: Sql, count: number): Promise<OldDatabase['scores']> {
  const random = new Random('standings');
  for (const indexes of inRows(range(count), BATCH)) {
    await insertByTable(
      sql,
      indexes.map(() => playerWith(randomScore(random))),
    );
  }
  await sql.run(`
    WITH periods (period) AS (VALUES ('all'), ('day'), ('week'), ('month'))
    INSERT INTO "Standing" ("playerId", board, period, since, listing, "resultId", score, merit, seconds, "achievedAt", position)
    SELECT "playerId", board, period, since, trim('- ' || board || ' ' || period || ' ' || since),
      id, score, merit, seconds, "achievedAt", position
    FROM (
      SELECT *, CASE period WHEN 'day' THEN day WHEN 'week' THEN week WHEN 'month' THEN month ELSE '' END AS since
      FROM "Result" CROSS JOIN periods WHERE "playerId" NOT IN (SELECT "playerId" FROM "Stat")
    ) AS added`);
  const ofBoard = `FROM "Standing" WHERE board = '${BOARD}'`;
  await sql.run(`DELETE FROM "Tally" WHERE board IN (SELECT listing ${ofBoard})`);
  await tally(sql, `SELECT listing AS board, 'merit' AS period, merit AS value ${ofBoard}`);
  const seconds = `COALESCE(seconds, ${MAX_SECONDS})`;
  await tally(sql, `SELECT listing AS board, 'seconds at ' || merit AS period, -${seconds} AS value ${ofBoard}`);
  return sql.select(`SELECT "resultId" AS id, score ${ofBoard} AND listing = '- ${BOARD} all' ORDER BY "playerId"`);
}

/** The rows, by table, in which 1.1.0 kept a player of no group and their one result. */
function playerWith(result: StoredResult) {
  const { id, board, score, merit, seconds, achievedAt, day, week, month } = result;
  const [playerId, position] = [randomId(), standingPositionOf(result, achievedAt)];
  return {
    Player: { id: playerId, name: 'Otter', createdAt: achievedAt },
    Result: { id, playerId, board, score, merit, seconds, achievedAt, day, week, month, position },
  };
}
