import { randomId, randomSecret } from '../../src/common/secrets';
import { range } from '../../src/kit/arrays';
import { Random } from '../../src/kit/random';
import { openDatabase } from '../../src/store/engine/open';
import { insert } from '../../src/store/engine/sql';
import { talliesOf } from '../../src/store/listings';
import type { StoredResult } from '../../src/store/results';
import { changeTallies } from '../../src/store/tallies';
import { applyWrites } from '../../src/store/writes/apply';
import { newResult } from '../../src/store/writes/results';
import { FEW } from './databases';

export const BOARD = 'where-is-it';
const BATCH = FEW;
/** As wide as a score can range, which gives the tallies their most rows. */
const WORST_SCORE = 20_000;
export const SPREAD_MS = 40 * 24 * 60 * 60 * 1000;

export function randomScore(random: Random): StoredResult {
  const score = 1 + random.below(WORST_SCORE);
  const achievedAt = new Date(Date.now() - random.below(SPREAD_MS));
  return newResult(
    { id: randomId(), board: BOARD, score, merit: -score, seconds: null, achievedAt },
    { name: 'Otter' },
  );
}

/** Fills a database with copies of its one game, each with a move, and as many scores. Returns some entries' ids. */
export async function fillDatabase(url: string, count: number): Promise<string[]> {
  const database = await openDatabase(url);
  const [game, move] = [await database.reader.game.findFirstOrThrow(), await database.reader.move.findFirstOrThrow()];
  const random = new Random('seed');
  const sample = [];
  for (let done = 0; done < count; done += BATCH) {
    const games = range(BATCH)
      .map(randomSecret)
      .map((id) => ({
        insert: { id, version: game.version, data: game.data.replace(game.id, id) },
        moves: [{ ...move, gameId: id }],
      }));
    const scores = range(BATCH).map(() => randomScore(random));
    await database.transact(async (writer) => {
      if (url.startsWith('file:')) await writer.$queryRawUnsafe('PRAGMA cache_size = -1000000');
      await applyWrites(writer, games);
      await insert(writer, 'Result', scores);
      await changeTallies(
        writer,
        scores.flatMap(talliesOf).map((tallied) => ({ ...tallied, by: 1 })),
      );
    });
    sample.push(...scores.slice(0, 100).map(({ id }) => id));
  }
  await database.close();
  return sample;
}
