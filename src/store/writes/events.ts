import type { Outcome } from '../../kit/rules';
import { dayOf } from '../../common/calendar';
import type { Client } from '../engine/client';
import { insertions, raw, sql, type Sql } from '../engine/sql';
import type { Scope } from '../listings';
import { placingOf, type Placing } from '../placings';

export interface EventGame {
  id: string;
  kind: string;
  challenge: string | null;
  outcome: Outcome | null;
  score: number | null;
  ranks: Placing['ranks'] | null;
  personalBest: boolean | null;
}

export interface EventWrite {
  groupId: string;
  type: 'player.joined' | 'game.invited' | 'game.ended';
  at: Date;
  playerId: string;
  game: EventGame | null;
  /** The result whose ranks it is to have, as they are once that has been written. */
  result?: { id: string; board: string };
}

/** Raising the group's count locks its row, so serials follow the order of commits, and a reader never skips one. */
export function eventStatements(events: EventWrite[]): Sql[] {
  return [...new Set(events.map(({ groupId }) => groupId))].flatMap((id) => {
    const own = events.filter(({ groupId }) => groupId === id);
    const rows = own.map(({ type, at, playerId, game }, index) => {
      const serial = sql`(SELECT "lastEvent" - ${raw(String(own.length - 1 - index))} FROM "Group" WHERE id = ${id})`;
      return [id, serial, type, at, playerId, game?.id ?? null, game && JSON.stringify(game)];
    });
    return [
      sql`UPDATE "Group" SET "lastEvent" = COALESCE("lastEvent", 0) + ${own.length} WHERE id = ${id}`,
      ...insertions('"Event" ("groupId", serial, type, at, "playerId", "gameId", game)', rows),
    ];
  });
}

export async function withRanks(writer: Client, event: EventWrite, group: Scope): Promise<EventWrite> {
  const { game, result, playerId, at } = event;
  if (!game || !result) return event;
  const listing = { board: result.board, period: 'all', day: dayOf(at, group?.timeZone), by: 'player', group } as const;
  const { ranks, personalBest } = await placingOf(writer, listing, playerId, result.id);
  return { ...event, game: { ...game, ranks, personalBest } };
}
