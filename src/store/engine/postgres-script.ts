import { queryOf, type Adapter } from './adapter';
import { driverCode } from './failures';
import { announcement } from './postgres-feed';
import { locks } from './postgres-locks';
import type { Script } from './script';
import { join, raw, sql } from './sql';

/** PostgreSQL's code for a text that cannot be cast. */
const INVALID_TEXT = '22P02';

/**
 * Runs a script as one statement, which needs no transaction. Its steps cannot see one another's rows. Plain SQL cannot
 * raise an error, so a step with the wrong number of rows undoes the statement by a cast that fails.
 */
export async function commitScript(
  adapter: Pick<Adapter, 'queryRaw'>,
  channel: string,
  { steps, updated }: Script,
): Promise<boolean> {
  const nameOf = (index: number) => raw(`step${index}`);
  const games = locks.lockingGames(sql`SELECT 1 FROM "Game" WHERE id = ANY (${updated.map(({ id }) => id)})`);
  const parts = steps.map(({ statement }, index) => sql`${nameOf(index)} AS (${statement})`);
  const checks = steps.flatMap(({ rows }, index) =>
    rows === undefined ? [] : sql`(SELECT count(*) FROM ${nameOf(index)}) = ${rows}`,
  );
  // FROM is worked out first, so the locks are taken before a step runs.
  const { text, values } = sql`
    WITH ${join([sql`locked AS (${games})`, ...parts])}
    SELECT CASE WHEN ${join([raw('true'), ...checks], ' AND ')} THEN '0' ELSE 'a game has moved on' END::int,
      ${updated.length > 0 ? sql`(${announcement(channel, updated)})` : raw('0')}
    FROM (SELECT count(*) FROM locked) AS _`;
  try {
    await adapter.queryRaw(queryOf(text, values));
    return true;
  } catch (error) {
    if (driverCode(error) === INVALID_TEXT) return false;
    throw error;
  }
}
