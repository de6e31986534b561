import type { Outcome } from '../../kit/rules';
import { dayOf } from '../../common/calendar';
import type { Client } from '../engine/client';
import { insertions, raw, sql, type Sql } from '../engine/sql';
import { placingsOf, type Placing } from '../placings';
import type { LivePlayer } from './players';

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

/** Those events that are of a ranked game gain its ranks. */
export async function withRanks(writer: Client, events: EventWrite[], players: Map<string, LivePlayer>) {
  const requests = events.flatMap(({ result, playerId, at }) => {
    const group = players.get(playerId)?.group ?? null;
    if (!result) return [];
    const listing = {
      board: result.board,
      period: 'all',
      day: dayOf(at, group?.timeZone),
      by: 'player',
      group,
    } as const;
    return { listing, playerId, resultId: result.id };
  });
  const placings = await placingsOf(writer, requests);
  return events.map((event): EventWrite => {
    const placing = event.result && placings.shift();
    if (!event.game || !placing) return event;
    return { ...event, game: { ...event.game, ranks: placing.ranks, personalBest: placing.personalBest } };
  });
}
