import { addDays } from '../../common/calendar';
import type { Player, PlayerGame } from '../../generated/sqlite/client';
import { inRows } from '../../kit/arrays';
import type { Outcome } from '../../kit/rules';
import type { Client } from '../engine/client';
import { insertions, join, sql, type Sql } from '../engine/sql';
import type { Scope } from '../listings';

const MAX_IDS_PER_READ = 400;

/** Keeps the list of a player's games in step with the games' seats. */
export interface SeatWrite extends Omit<PlayerGame, 'ratingChange'> {
  /** Taking a seat fails the whole write if the player has been deleted, so that their name is not stored afresh. */
  action: 'take' | 'update' | 'leave';
}

export interface StatWrite {
  playerId: string;
  kind: string;
  outcome: Outcome;
  /** The date of the daily puzzle that this game completed, if it did. */
  daily: string | null;
  /** In an online game for two, 1 if they went first and -1 if not. Otherwise 0. */
  firstMoves: number;
}

export interface LivePlayer {
  group: Scope;
  isBanned: boolean;
}

/** Those of the players who have not been deleted, by id. A group's id stands for its key. */
export async function livePlayers(client: Client, ids: string[]): Promise<Map<string, LivePlayer>> {
  const players = new Map<string, LivePlayer>();
  for (const some of inRows([...new Set(ids)], MAX_IDS_PER_READ)) {
    type Row = Pick<Player, 'id' | 'groupId' | 'ban'> & { timeZone: string };
    for (const { id, groupId, timeZone, ban } of await client.$queryRaw<Row[]>(selectLive(some))) {
      players.set(id, { group: groupId === null ? null : { id: groupId, timeZone }, isBanned: ban !== null });
    }
  }
  return players;
}

export function selectLive(playerIds: string[]): Sql {
  return sql`
    SELECT p.id, p."groupId", g."timeZone", p.ban FROM "Player" p LEFT JOIN "Group" g ON g.id = p."groupId"
    WHERE p.id IN (${join(playerIds)}) AND COALESCE(p."deletedAt", g."deletedAt") IS NULL
    UNION ALL SELECT id, id, "timeZone", NULL FROM "Group" WHERE id IN (${join(playerIds)}) AND "deletedAt" IS NULL`;
}

export function seatStatements(writes: SeatWrite[]): Sql[] {
  const upserts = insertions(
    '"PlayerGame" (id, "playerId", kind, status, "createdAt", "matchedKind", pool)',
    writes
      .filter(({ action }) => action !== 'leave')
      .map((row) => [row.id, row.playerId, row.kind, row.status, row.createdAt, row.matchedKind, row.pool]),
    `ON CONFLICT (id, "playerId") DO UPDATE
     SET status = excluded.status, "matchedKind" = excluded."matchedKind", pool = excluded.pool`,
  );
  const deletions = writes
    .filter(({ action }) => action === 'leave')
    .map(({ id, playerId }) => sql`DELETE FROM "PlayerGame" WHERE id = ${id} AND "playerId" = ${playerId}`);
  return [...upserts, ...deletions];
}

export function statStatements(writes: StatWrite[]): Sql[] {
  // One statement may touch a row only once.
  const sums = new Map<string, Pick<StatWrite, 'playerId' | 'kind' | 'firstMoves'> & Record<Outcome, number>>();
  for (const { playerId, kind, outcome, firstMoves } of writes) {
    const sum = sums.get(playerId + kind) ?? { playerId, kind, won: 0, lost: 0, draw: 0, firstMoves: 0 };
    sum[outcome]++;
    sum.firstMoves += firstMoves;
    sums.set(playerId + kind, sum);
  }
  const upserts = insertions(
    '"Stat" ("playerId", kind, won, lost, drawn, "firstMoves", "dailyStreak")',
    [...sums.values()].map((sum) => [sum.playerId, sum.kind, sum.won, sum.lost, sum.draw, sum.firstMoves, 0]),
    `ON CONFLICT ("playerId", kind) DO UPDATE
     SET won = "Stat".won + excluded.won, lost = "Stat".lost + excluded.lost, drawn = "Stat".drawn + excluded.drawn,
       "firstMoves" = "Stat"."firstMoves" + excluded."firstMoves"`,
  );
  return [...upserts, ...writes.flatMap(dailyStreakUpdates)];
}

/** A puzzle may be finished just after the next day's, and then joins that day to the streak before it. */
function dailyStreakUpdates({ playerId, kind, daily }: StatWrite): Sql[] {
  if (daily === null) return [];
  const [twoBefore, before, after] = [addDays(daily, -2), addDays(daily, -1), addDays(daily, 1)];
  const streak = sql`
    UPDATE "Stat" SET
      "dailyStreak" = CASE "lastDaily" WHEN ${before} THEN "dailyStreak" + 1 WHEN ${after} THEN "priorStreak" + 2 ELSE 1 END,
      "priorStreak" = CASE "lastDaily" WHEN ${twoBefore} THEN "dailyStreak" ELSE 0 END,
      "lastDaily" = CASE "lastDaily" WHEN ${after} THEN "lastDaily" ELSE ${daily} END
    WHERE "playerId" = ${playerId} AND kind = ${kind}
      AND (COALESCE("lastDaily", '') < ${daily} OR ("lastDaily" = ${after} AND "dailyStreak" = 1))`;
  const best = sql`
    UPDATE "Stat" SET "bestStreak" = "dailyStreak"
    WHERE "playerId" = ${playerId} AND kind = ${kind} AND "dailyStreak" > COALESCE("bestStreak", 0)`;
  return [streak, best];
}
