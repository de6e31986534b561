import type { GameReceipt, Invitation } from '../../generated/sqlite/client';
import type { Step } from '../engine/script';
import { insertions, join, sql, values, type Sql } from '../engine/sql';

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
  receipt?: GameReceipt;
  invitation?: Invitation;
}

/** No two of the writes may update the same game. */
export function gameSteps(writes: GameWrite[]): Step[] {
  const now = new Date();
  const updates = writes.flatMap(({ update }) => update ?? []);
  const inserts = gameInsertions(writes, now).map((statement) => ({ statement }));
  if (updates.length === 0) return inserts;
  const rows = updates.map(({ id, replaces, version, data }) => [id, replaces, version, data]);
  const statement = sql`
    WITH changed (game, replaces, version, data) AS (${values(rows)})
    UPDATE "Game" SET version = CAST(changed.version AS INTEGER), data = changed.data, "writtenAt" = ${now}
    FROM changed WHERE id = changed.game AND "Game".version = CAST(changed.replaces AS INTEGER) RETURNING 1`;
  return [{ statement, rows: updates.length }, ...inserts];
}

function gameInsertions(writes: GameWrite[], now: Date): Sql[] {
  const games = writes.flatMap(({ insert }) => insert ?? []);
  const moves = writes.flatMap((write) => write.moves ?? []);
  const receipts = writes.flatMap(({ receipt }) => receipt ?? []);
  const invitations = writes.flatMap(({ invitation }) => invitation ?? []);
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
      '"GameReceipt" ("gameId", key, fingerprint, "firstVersion", "lastVersion")',
      receipts.map((row) => [row.gameId, row.key, row.fingerprint, row.firstVersion, row.lastVersion]),
    ),
    ...insertions(
      '"Invitation" (code, "gameId", kind)',
      invitations.map(({ code, gameId, kind }) => [code, gameId, kind]),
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
