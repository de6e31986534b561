import { sql, type Sql } from '../engine/sql';
import type { Write } from './apply';
import { clockStatements, gameInsertions, gameUpdate, streakStatements } from './games';
import { seatStatements, selectLive, statStatements } from './players';

/**
 * For SQLite: the statements of a batch, on the assumption that every write applies. Among them are queries that find a
 * row if that is not so. Null if one of the writes has to read first.
 */
export function scriptOf(writes: Write[]): Sql[] | null {
  if (writes.some(mustRead)) return null;
  const updates = writes.flatMap(({ update }) => update ?? []);
  const seats = writes.flatMap((write) => write.seats ?? []);
  const stats = writes.flatMap((write) => write.stats ?? []);
  const players = [...new Set([...seats, ...stats].map(({ playerId }) => playerId))];
  return [
    ...(players.length > 0
      ? [sql`SELECT 1 WHERE (SELECT count(*) FROM (${selectLive(players)})) < ${players.length}`]
      : []),
    ...(updates.length > 0 ? [gameUpdate(updates), sql`SELECT 1 WHERE changes() < ${updates.length}`] : []),
    ...gameInsertions(writes),
    ...streakStatements(writes.flatMap(({ streak }) => streak ?? [])),
    ...clockStatements(writes.flatMap(({ clocks }) => clocks ?? [])),
    ...seatStatements(seats),
    ...statStatements(stats),
  ];
}

function mustRead({ score, result, ratings, precondition, extraWrites }: Write): boolean {
  return (score ?? result ?? ratings ?? precondition ?? extraWrites) !== undefined;
}
