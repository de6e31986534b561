import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PERIODS } from '../../../src/common/calendar';
import { PACKAGE_ROOT } from '../../../src/common/package';
import { randomSecret } from '../../../src/common/secrets';
import { at, inRows, range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import type { Provider } from '../../../src/store/engine/migrations';
import type { GameRow, MoveRow } from '../../../src/store/writes/games';
import { withSql, type Sql } from '../../sql';
import { BOARD, randomScore } from '../fill-database';
import { BATCH, bulkLoad } from './bulk-load';
import { tally } from './tallies';

const FROZEN = join(PACKAGE_ROOT, 'tests', 'releases', '1.0.0');

export interface OldDatabase {
  /** The last copy of each frozen game. */
  games: { id: string; kind: string }[];
  scores: { id: string; score: number }[];
}

/** Restores the frozen database of release 1.0.0, and adds `count` copies of its games, and as many scores. */
export async function seedFirstRelease(url: string, provider: Provider, count: number): Promise<OldDatabase> {
  await withSql(url, (sql) => sql.run(readFileSync(join(FROZEN, `${provider}.sql`), 'utf8')));
  return bulkLoad(url, async (sql) => ({ games: await copyGames(sql, count), scores: await addScores(sql, count) }));
}

async function copyGames(sql: Sql, count: number): Promise<OldDatabase['games']> {
  const frozen = await sql.select<GameRow>('SELECT id, version, data FROM "Game"');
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

async function addScores(sql: Sql, count: number): Promise<OldDatabase['scores']> {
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
