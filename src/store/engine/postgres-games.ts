import { range } from '../../kit/arrays';
import type { GameWrite } from '../writes/games';
import { queryOf, type Adapter } from './adapter';
import { join, sql, type Sql } from './sql';

/** In the place of a game's id, for a write that updates none. */
const NONE = '';

/**
 * Does what `writeGames` does, with its locks and its announcement, in one statement that needs no transaction. Returns
 * the writes that applied.
 */
export async function commitGames<Write extends GameWrite>(
  adapter: Pick<Adapter, 'queryRaw'>,
  channel: string,
  writes: Write[],
): Promise<Set<Write>> {
  const now = new Date();
  const updates = table(writes, 3, ({ update }) => (update ? [[update.replaces, update.version, update.data]] : []));
  const games = table(writes, 3, ({ insert }) => (insert ? [[insert.id, insert.version, insert.data]] : []));
  const moves = table(writes, 3, ({ moves = [] }) => moves.map(({ gameId, version, data }) => [gameId, version, data]));
  const keys = table(writes, 5, ({ retryKey: key }) =>
    key ? [[key.gameId, key.key, key.fingerprint, key.firstVersion, key.lastVersion]] : [],
  );

  const { text, values } = sql`
    WITH changed (game, replaces, next, json) AS (SELECT * FROM ${updates}),
    locked AS (
      SELECT id FROM "Game" WHERE id = ANY (ARRAY(SELECT game FROM changed)) ORDER BY id FOR NO KEY UPDATE),
    updated AS (
      UPDATE "Game" SET version = next::int, data = json, "writtenAt" = ${now}
      FROM changed WHERE id = ANY (ARRAY(TABLE locked)) AND id = game AND version = replaces::int
      RETURNING id, version),
    applied AS (SELECT id FROM updated UNION ALL SELECT ${NONE}),
    games AS (
      INSERT INTO "Game" (id, version, data, "writtenAt")
      SELECT id, version::int, data, ${now} FROM ${games} AS _ (updating, id, version, data)
      WHERE updating IN (TABLE applied)),
    moves AS (
      INSERT INTO "Move" ("gameId", version, data)
      SELECT game, version::int, data FROM ${moves} AS _ (updating, game, version, data)
      WHERE updating IN (TABLE applied)),
    keys AS (
      INSERT INTO "RetryKey" ("gameId", key, fingerprint, "firstVersion", "lastVersion")
      SELECT game, key, hash, first::int, last::int FROM ${keys} AS _ (updating, game, key, hash, first, last)
      WHERE updating IN (TABLE applied))
    SELECT string_agg(id, ' '), pg_notify(${channel}, string_agg(id || ':' || version, ' '))::text
    FROM updated HAVING count(*) > 0`;
  const { rows } = await adapter.queryRaw(queryOf(text, values));
  const updated = new Set(rows.flatMap(([ids]) => String(ids).split(' ')));
  return new Set(writes.filter(({ update }) => !update || updated.has(update.id)));
}

/** The writes' rows as columns of text, each row beginning with the id of the game that its write updates. */
function table(writes: GameWrite[], width: number, rowsOf: (write: GameWrite) => (string | number)[][]): Sql {
  const rows = writes.flatMap((write) => rowsOf(write).map((row) => [write.update?.id ?? NONE, ...row]));
  return sql`unnest(${join(range(width + 1).map((column) => sql`${rows.map((row) => row[column])}::text[]`))})`;
}
