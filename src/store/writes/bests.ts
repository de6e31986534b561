import { boundsOf, dayOf, PERIODS, type Period } from '../../common/calendar';
import type { Result } from '../../generated/sqlite/client';
import type { Client } from '../engine/client';
import { BEST_OF, standingsName, type Scope } from '../listings';

// A player's rows in the standings are their results that are marked as best: one of all time, and one of each day,
// week and month in which they have a result.

export const NOT_BEST = { isBest: false, bestOfAll: null, bestOfDay: null, bestOfWeek: null, bestOfMonth: null };

export interface ResultChange {
  /** Null for a new result. */
  old: Result | null;
  result: Result;
}

/**
 * A change to a player's result, with those to their other results that gain or lose a mark by it. `bests` must hold
 * their rows in the standings where it competes.
 */
export async function withBests(
  writer: Client,
  { old, result: changed }: ResultChange,
  bests: Result[],
  group: Scope,
): Promise<ResultChange[]> {
  const result: Result = { ...changed, ...NOT_BEST };
  const names = standingsOf(result, group);
  const playerId = old?.playerId ?? result.playerId;
  const where = { playerId, board: result.board, id: { not: result.id } };
  const rivals = bests.filter((row) => row.playerId === playerId && row.board === result.board && row.id !== result.id);
  const others = new Map(rivals.map((row) => [row.id, { old: row, result: { ...row } }]));

  for (const period of PERIODS) {
    const [column, name] = [BEST_OF[period], names?.[period]];
    const held = old?.[column];
    if (held && old.creditedAt && (held !== name || isBetter(old, result))) {
      const creditedAt = period === 'all' ? { gte: new Date(0) } : during(period, old.creditedAt, group);
      const heir = await writer.result.findFirst({
        where: { ...where, creditedAt },
        orderBy: { standingPosition: 'desc' },
      });
      if (heir)
        others.set(heir.id, { old: heir, result: { ...(others.get(heir.id)?.result ?? heir), [column]: held } });
    }
    const holder = [...others.values()].find((other) => other.result[column] === name)?.result;
    if (name === undefined || (holder && isBetter(holder, result))) continue;
    result[column] = name;
    if (holder) holder[column] = null;
  }
  return [{ old, result }, ...others.values()].map((change) => ({ ...change, result: flagged(change.result) }));
}

/** All of a player's results on a board, each with the marks that it should have. */
export function withMarks(results: Result[], group: Scope): Result[] {
  const taken = new Set<string>();
  return results
    .toSorted((one, other) => (isBetter(one, other) ? -1 : 1))
    .map((old) => {
      const result: Result = { ...old, ...NOT_BEST };
      const names = standingsOf(result, group);
      for (const period of PERIODS) {
        if (!names || taken.has(names[period])) continue;
        taken.add((result[BEST_OF[period]] = names[period]));
      }
      return flagged(result);
    });
}

/** By period, the names of the standings in which a result competes. Null if it has been removed. */
function standingsOf({ board, creditedAt }: Result, group: Scope): Record<Period, string> | null {
  if (!creditedAt) return null;
  const day = dayOf(creditedAt, group?.timeZone);
  const nameOf = (period: Period) => standingsName({ group, board, period, day });
  return { all: nameOf('all'), day: nameOf('day'), week: nameOf('week'), month: nameOf('month') };
}

function during(period: Exclude<Period, 'all'>, time: Date, group: Scope) {
  const { start, end } = boundsOf(period, dayOf(time, group?.timeZone), group?.timeZone);
  return { gte: start, lt: end };
}

function isBetter(one: Result, other: Result): boolean {
  return (one.standingPosition ?? '') > (other.standingPosition ?? '');
}

function flagged(result: Result): Result {
  return { ...result, isBest: PERIODS.some((period) => result[BEST_OF[period]] !== null) };
}
