import { PERIODS, periodsOf, type Period } from '../../common/calendar';
import type { Result, Standing } from '../../generated/sqlite/client';
import type { Client } from '../engine/client';
import { insert } from '../engine/sql';
import { changeTallies, type Tallied, type TallyChange } from '../tallies';
import { MERIT_OFFSET, raised, type Achievement } from './scores';

/** Unknown seconds count as this many, and so come last among equal scores. */
export const MAX_SECONDS = 999_999_999;
const MAX_TIME = 99_999_999_999_999;

/** Whose standings: a group's, or those of the players of no group. */
export type Scope = { id: string; timeZone: string } | null;

export type ResultWrite =
  /** Credits a player with a game; loses the race if it has been credited. */
  | { action: 'enter'; achievement: Achievement; playerId: string }
  /** Brings a streak's result up to date. If there is none, it is made only if `playerId` is given. */
  | { action: 'raise'; achievement: Achievement; playerId?: string }
  | { action: 'remove'; id: string };

export function listingOf(scope: Scope, board: string, period: Period, since: string): string {
  return `${scope?.id ?? '-'} ${board} ${period} ${since}`.trimEnd();
}

/** A row is behind those with more merit, and those with the same merit in fewer seconds. */
export function talliedStanding({
  listing,
  merit,
  seconds,
}: Pick<Standing, 'listing' | 'merit' | 'seconds'>): Tallied[] {
  return [
    { board: listing, period: 'merit', value: merit },
    { board: listing, period: `seconds at ${merit}`, value: -(seconds ?? MAX_SECONDS) },
  ];
}

export function standingTallies(row: Standing | null | undefined, by: number): TallyChange[] {
  return row ? talliedStanding(row).map((tallied) => ({ ...tallied, by })) : [];
}

export function resultRow(playerId: string, scope: Scope, achievement: Achievement): Result {
  const { id, merit, seconds, achievedAt } = achievement;
  const speed = String(MAX_SECONDS - (seconds ?? MAX_SECONDS)).padStart(9, '0');
  const earliness = String(MAX_TIME - achievedAt.getTime()).padStart(14, '0');
  const position = `${MERIT_OFFSET + merit}${speed}${earliness}${id}`;
  return { ...achievement, playerId, ...periodsOf(achievedAt, scope?.timeZone), position };
}

/** The row that a result would have in the standings of its period; null if it has been removed. */
export function standingRow(result: Result | null, scope: Scope, period: Period): Standing | null {
  if (!result?.position) return null;
  const { id, playerId, board, score, merit, seconds, achievedAt, position } = result;
  const since = period === 'all' ? '' : result[period];
  const listing = listingOf(scope, board, period, since);
  return { playerId, board, period, since, listing, resultId: id, score, merit, seconds, achievedAt, position };
}

/** `scopeOf` gives undefined for a player who is being deleted, whose results no longer change. */
export async function writeResults(
  writer: Client,
  writes: ResultWrite[],
  scopeOf: (playerId: string) => Promise<Scope | undefined>,
): Promise<void> {
  const changes = [];
  for (const write of writes) {
    const id = write.action === 'remove' ? write.id : write.achievement.id;
    const old = write.action === 'enter' ? null : await writer.result.findUnique({ where: { id } });
    const playerId = old?.playerId ?? (write.action === 'remove' ? undefined : write.playerId);
    const scope = playerId === undefined ? undefined : await scopeOf(playerId);
    if (playerId === undefined || scope === undefined || old?.position === null) continue;

    const result = resultAfter(write, old, playerId, scope);
    if (!result) continue;
    await (old ? writer.result.updateMany({ where: { id }, data: result }) : insert(writer, 'Result', [result]));
    changes.push(...(await updateStandings(writer, result, scope)));
  }
  await changeTallies(writer, changes);
}

/** For a figure that is the latest rather than the best: it takes the place of the player's row in every period. */
export async function replaceStandings(writer: Client, playerId: string, scope: Scope, achievement: Achievement) {
  const where = { playerId, board: achievement.board };
  const old = await writer.standing.findMany({ where });
  const result = resultRow(playerId, scope, achievement);
  const rows = PERIODS.flatMap((period) => standingRow(result, scope, period) ?? []);
  await writer.standing.deleteMany({ where });
  await insert(writer, 'Standing', rows);
  await changeTallies(writer, [
    ...old.flatMap((row) => standingTallies(row, -1)),
    ...rows.flatMap((row) => standingTallies(row, 1)),
  ]);
}

function resultAfter(write: ResultWrite, old: Result | null, playerId: string, scope: Scope): Result | null {
  if (write.action === 'remove') return old && { ...old, position: null };
  const achievement = old ? raised(old, write.achievement) : write.achievement;
  return achievement && resultRow(playerId, scope, achievement);
}

async function updateStandings(writer: Client, result: Result, scope: Scope): Promise<TallyChange[]> {
  const { playerId, board } = result;
  const rows = await writer.standing.findMany({ where: { playerId, board } });
  const replaced: { period: Period; old?: Standing; row: Standing | null }[] = [];
  for (const period of PERIODS) {
    const old = rows.find((each) => each.period === period);
    const row = standingRow(result, scope, period);
    if (row && (!old || row.since > old.since || (row.since === old.since && row.position > old.position))) {
      replaced.push({ period, old, row });
    } else if (old?.resultId === result.id) {
      // The player's best has been removed, or has got slower, so another may be their best now.
      const where = { playerId, board, position: { gt: '' }, ...(period !== 'all' && { [period]: old.since }) };
      const best = await writer.result.findFirst({ where, orderBy: { position: 'desc' } });
      replaced.push({ period, old, row: standingRow(best, scope, period) });
    }
  }
  if (replaced.length === 0) return [];
  const outdated = replaced.flatMap(({ old }) => old?.period ?? []);
  if (outdated.length > 0) await writer.standing.deleteMany({ where: { playerId, board, period: { in: outdated } } });
  await insert(
    writer,
    'Standing',
    replaced.flatMap(({ row }) => row ?? []),
  );
  return replaced.flatMap(({ old, row }) => [...standingTallies(old, -1), ...standingTallies(row, 1)]);
}
