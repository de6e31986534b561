import type { Client } from '../engine/database';
import { insertRows, sql, values } from '../engine/sql';

export interface GameRow {
  id: string;
  version: number;
  data: string;
}

export interface MoveRow {
  gameId: string;
  version: number;
  data: string;
}

export interface RetryKey {
  key: string;
  fingerprint: string;
  firstVersion: number;
  lastVersion: number;
}

export interface GameWrite {
  /** Applies only if the game is still at `replaces`. If it is not, no other part of the write applies either. */
  update?: GameRow & { replaces: number };
  insert?: GameRow;
  moves?: MoveRow[];
  retryKey?: RetryKey & { gameId: string };
}

/** Returns the writes that applied. No two may update the same game. */
export async function writeGames<Write extends GameWrite>(writer: Client, writes: Write[]): Promise<Write[]> {
  const now = new Date();
  const updates = writes.flatMap(({ update }) => update ?? []);
  const updated = await updateGames(writer, updates, now);
  const applied = writes.filter(({ update }) => !update || updated.has(update.id));

  const games = applied.flatMap(({ insert }) => insert ?? []);
  const moves = applied.flatMap((write) => write.moves ?? []);
  const keys = applied.flatMap(({ retryKey }) => retryKey ?? []);
  await insertRows(
    writer,
    '"Game" (id, version, data, "writtenAt")',
    games.map(({ id, version, data }) => [id, version, data, now]),
  );
  await insertRows(
    writer,
    '"Move" ("gameId", version, data)',
    moves.map(({ gameId, version, data }) => [gameId, version, data]),
  );
  await insertRows(
    writer,
    '"RetryKey" ("gameId", key, fingerprint, "firstVersion", "lastVersion")',
    keys.map((key) => [key.gameId, key.key, key.fingerprint, key.firstVersion, key.lastVersion]),
  );
  return applied;
}

async function updateGames(writer: Client, updates: Required<GameWrite>['update'][], now: Date): Promise<Set<string>> {
  if (updates.length === 0) return new Set();
  const rows = updates.map(({ id, replaces, version, data }) => [id, replaces, version, data]);
  const updated = await writer.$queryRaw<{ id: string }[]>(sql`
    WITH changed (game, replaces, version, data) AS (${values(rows)})
    UPDATE "Game" SET version = CAST(changed.version AS INTEGER), data = changed.data, "writtenAt" = ${now}
    FROM changed WHERE id = changed.game AND "Game".version = CAST(changed.replaces AS INTEGER)
    RETURNING id`);
  return new Set(updated.map(({ id }) => id));
}
