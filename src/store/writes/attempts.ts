import type { Attempt } from '../../generated/sqlite/client';
import type { Client } from '../engine/client';
import { insertions, join, sql, values, type Sql } from '../engine/sql';
import { boardOfChallenge } from '../listings';
import type { ResultWrite } from './results';

export type AttemptWrite =
  /** Loses the race if the name or the player has made their attempt, or the challenge has been deleted. */
  | { action: 'begin'; attempt: Attempt }
  /** Loses the race if the attempt has been removed, so that its entry does not come back. */
  | { action: 'end'; id: string; challengeId: string; status: 'playing' | 'over'; score: number | null }
  /** A player sits down to another game of an arena. */
  | { action: 'sit'; attempt: Attempt }
  /** That game has ended. `points` is null if it does not count. */
  | { action: 'rise'; challengeId: string; nameKey: string; gameId: string; points: number | null; at: Date };

/** A player's attempt is stored under this in the place of a name. No name's key has a capital letter. */
export function attemptKeyOf(playerId: string): string {
  return `PLAYER ${playerId}`;
}

/** Reads what the writes of a batch depend on. Gives a function that says whether those of one commit may be made. */
export async function checkAttempts(writer: Client, writes: AttemptWrite[]) {
  const found = new Set<string>();
  for (const [table, ids] of [
    [sql`"Challenge"`, writes.flatMap((write) => ('attempt' in write ? write.attempt.challengeId : []))],
    [sql`"Attempt"`, writes.flatMap((write) => ('id' in write ? write.id : []))],
  ] as const) {
    if (ids.length === 0) continue;
    const rows = await writer.$queryRaw<{ id: string }[]>(sql`SELECT id FROM ${table} WHERE id IN (${join(ids)})`);
    for (const { id } of rows) found.add(id);
  }
  // A deal may end its game at once, and then begins and ends an attempt together.
  return (own: AttemptWrite[]) =>
    own.some((write) => 'attempt' in write)
      ? own.every((write) => !('attempt' in write) || found.has(write.attempt.challengeId))
      : own.every((write) => !('id' in write) || found.has(write.id));
}

/** Returns the writes that put the new points of an arena on its board. */
export async function writeAttempts(writer: Client, writes: AttemptWrite[]): Promise<ResultWrite[]> {
  for (const statement of attemptStatements(writes)) await writer.$executeRaw(statement);
  const results: ResultWrite[] = [];
  for (const write of writes) {
    if (write.action !== 'rise') continue;
    const { challengeId, nameKey, gameId, points, at } = write;
    const counted = points === null ? sql`` : sql`, score = COALESCE(score, 0) + ${points}, "metIn" = ${gameId}`;
    const [row] = await writer.$queryRaw<{ id: string; playerId: string; score: number | bigint }[]>(sql`
      UPDATE "Attempt" SET status = 'over' ${counted}
      WHERE "challengeId" = ${challengeId} AND "nameKey" = ${nameKey} RETURNING id, "playerId", score`);
    if (!row || points === null) continue;
    const [board, score] = [boardOfChallenge(challengeId), Number(row.score)];
    const achievement = { id: row.id, board, score, merit: score, seconds: null, achievedAt: at };
    results.push({ action: 'raise', achievement, playerId: row.playerId });
  }
  return results;
}

/** Brings the clocks of these attempts' games forward to their challenge's close, which may have been moved. */
export function followingClose(attempts: Sql): Sql {
  return sql`
    UPDATE "Clock" SET "dueAt" = c."closesAt" FROM "Attempt" a JOIN "Challenge" c ON c.id = a."challengeId"
    WHERE ${attempts} AND "Clock".id = a."gameId" AND "Clock"."dueAt" > c."closesAt"`;
}

function attemptStatements(writes: AttemptWrite[]): Sql[] {
  const into = '"Attempt" (id, "challengeId", "nameKey", "playerId", "gameId", status, score, repeats, "createdAt")';
  const attemptsOf = (action: string) =>
    writes.flatMap((write) => ('attempt' in write && write.action === action ? write.attempt : []));
  const rowOf = (row: Attempt) => {
    const { id, challengeId, nameKey, playerId, gameId, status, score, repeats, createdAt } = row;
    return [id, challengeId, nameKey, playerId, gameId, status, score, repeats, createdAt];
  };
  const begun = attemptsOf('begin');
  const ends = writes.flatMap((write) => (write.action === 'end' ? [[write.id, write.status, write.score]] : []));
  const sitting = `ON CONFLICT ("challengeId", "nameKey") DO UPDATE SET "gameId" = excluded."gameId", status = excluded.status`;
  const statements = [
    ...insertions(into, begun.map(rowOf)),
    ...insertions(into, attemptsOf('sit').map(rowOf), sitting),
  ];
  if (begun.length > 0) statements.push(followingClose(sql`a.id IN (${join(begun.map(({ id }) => id))})`));
  if (ends.length === 0) return statements;
  return statements.concat(sql`
    WITH ended (attempt, status, score) AS (${values(ends)})
    UPDATE "Attempt" SET status = ended.status, score = CAST(ended.score AS INTEGER) FROM ended WHERE id = ended.attempt`);
}
