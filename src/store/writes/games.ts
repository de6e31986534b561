import type { Client } from '../engine/client';
import { execute, insertions, join, sql, values, type Sql } from '../engine/sql';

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

/** Notes a game as the latest ranked round of a streak. */
export interface StreakWrite {
  id: string;
  gameId: string;
}

export interface ClockWrite {
  id: string;
  kind: string;
  /** Null if the game no longer has a deadline. */
  dueAt: Date | null;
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
  const updates = writes.flatMap(({ update }) => update ?? []);
  const rows = updates.length > 0 ? await writer.$queryRaw<GameRow[]>(sql`${gameUpdate(updates)} RETURNING id`) : [];
  const updated = new Set(rows.map(({ id }) => id));
  const applied = writes.filter(({ update }) => !update || updated.has(update.id));
  await execute(writer, gameInsertions(applied));
  return applied;
}

export function gameUpdate(updates: Required<GameWrite>['update'][]): Sql {
  const rows = updates.map(({ id, replaces, version, data }) => [id, replaces, version, data]);
  return sql`
    WITH changed (game, replaces, version, data) AS (${values(rows)})
    UPDATE "Game" SET version = CAST(changed.version AS INTEGER), data = changed.data, "writtenAt" = ${new Date()}
    FROM changed WHERE id = changed.game AND "Game".version = CAST(changed.replaces AS INTEGER)`;
}

/** All of the writes but their updates. */
export function gameInsertions(writes: GameWrite[]): Sql[] {
  const now = new Date();
  const games = writes.flatMap(({ insert }) => insert ?? []);
  const moves = writes.flatMap((write) => write.moves ?? []);
  const keys = writes.flatMap(({ retryKey }) => retryKey ?? []);
  return [
    ...insertions(
      '"Game" (id, version, data, "writtenAt")',
      games.map(({ id, version, data }) => [id, version, data, now]),
    ),
    ...insertions(
      '"Move" ("gameId", version, data)',
      moves.map(({ gameId, version, data }) => [gameId, version, data]),
    ),
    ...insertions(
      '"RetryKey" ("gameId", key, fingerprint, "firstVersion", "lastVersion")',
      keys.map((key) => [key.gameId, key.key, key.fingerprint, key.firstVersion, key.lastVersion]),
    ),
  ];
}

/** A round is dealt only once the one before has ended, so no two of the writes name the same streak. */
export function streakStatements(writes: StreakWrite[]): Sql[] {
  return insertions(
    '"Streak" (id, "gameId")',
    writes.map(({ id, gameId }) => [id, gameId]),
    'ON CONFLICT (id) DO UPDATE SET "gameId" = excluded."gameId"',
  );
}

export function clockStatements(writes: ClockWrite[]): Sql[] {
  const stopped = writes.flatMap(({ id, dueAt }) => (dueAt ? [] : id));
  const upserts = insertions(
    '"Clock" (id, kind, "dueAt")',
    writes.flatMap(({ id, kind, dueAt }) => (dueAt ? [[id, kind, dueAt]] : [])),
    'ON CONFLICT (id) DO UPDATE SET "dueAt" = excluded."dueAt"',
  );
  return stopped.length > 0 ? [...upserts, sql`DELETE FROM "Clock" WHERE id IN (${join(stopped)})`] : upserts;
}
