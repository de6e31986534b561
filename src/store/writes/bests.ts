import { addDays, endOfDay, PERIODS, periodsOf, UTC, type Period } from '../../common/calendar';
import type { Result } from '../../generated/sqlite/client';
import type { Client } from '../engine/client';
import { BEST_OF, standingsName, type Scope } from '../listings';

// A player's rows in the standings are their results that are marked as best: one of all time, and one each of the
// latest day, week and month in which they have a result.

export const NOT_BEST = { isBest: false, bestOfAll: null, bestOfDay: null, bestOfWeek: null, bestOfMonth: null };

export interface ResultChange {
  /** Null for a new result. */
  old: Result | null;
  result: Result;
}

/** A change to a player's result, with those to their other results that gain or lose a mark by it. */
export async function withBests(
  writer: Client,
  change: ResultChange,
  playerId: string,
  group: Scope,
): Promise<ResultChange[]> {
  const { id, board } = change.result;
  const bests = await writer.result.findMany({ where: { playerId, board, isBest: true } });
  const rivals = new Map([...bests, ...(await runnersUp(writer, change, group))].map((row) => [row.id, row]));
  rivals.delete(id);
  const changes = [change, ...Array.from(rivals.values(), (old) => ({ old, result: old }))];
  const candidates = changes.map(({ result }) => result);
  return changes.map(({ old, result }) => ({ old, result: marked(result, candidates, group) }));
}

/** The result, marked for each period in which none of the candidates is later or better. */
export function marked(result: Result, candidates: Result[], group: Scope): Result {
  const row: Result = { ...result, ...NOT_BEST };
  const { board, creditedAt: time } = result;
  if (time === null) return row;
  for (const period of PERIODS) {
    const own = sortKey(result, period, group);
    if (candidates.some((other) => sortKey(other, period, group) > own)) continue;
    row[BEST_OF[period]] = standingsName({ group, board, period, time });
    row.isBest = true;
  }
  return row;
}

function sortKey({ board, creditedAt: time, standingPosition }: Result, period: Period, group: Scope): string {
  return time === null ? '' : `${standingsName({ group, board, period, time })} ${standingPosition}`;
}

/** When a best result is removed or gets worse: the best of the player's unmarked ones, in each period that it held. */
async function runnersUp(writer: Client, { old, result }: ResultChange, group: Scope): Promise<Result[]> {
  if (!old?.creditedAt || (result.standingPosition ?? '') >= (old.standingPosition ?? '')) return [];
  const periods = PERIODS.filter((each) => old[BEST_OF[each]] !== null);
  return bestUnmarked(writer, { ...old, creditedAt: old.creditedAt }, periods, group);
}

/** On a result's board: the best of its player's unmarked results, in each of these periods around it. */
export async function bestUnmarked(
  writer: Client,
  { playerId, board, creditedAt: time }: Result & { creditedAt: Date },
  periods: readonly Period[],
  group: Scope,
): Promise<Result[]> {
  const where = { playerId, board, isBest: false, standingPosition: { gt: '' } };
  const found = [];
  for (const period of periods) {
    const creditedAt = { gte: startOf(period, time, group?.timeZone ?? UTC) };
    found.push(
      await writer.result.findFirst({ where: { ...where, creditedAt }, orderBy: { standingPosition: 'desc' } }),
    );
  }
  return found.filter((row) => row !== null);
}

function startOf(period: Period, time: Date, timeZone: string): Date {
  return period === 'all' ? new Date(0) : endOfDay(addDays(periodsOf(time, timeZone)[period], -1), timeZone);
}
