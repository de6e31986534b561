import { dayOf, periodsOf } from '../../common/calendar';
import type { Result } from '../../generated/sqlite/client';
import type { Client } from '../engine/client';
import { insert, join, sql } from '../engine/sql';
import {
  BEST_OF,
  challengeOfBoard,
  isRemoved,
  listPositionOf,
  standingPositionOf,
  talliesOf,
  type Scope,
} from '../listings';
import { bestsIn, inEachPeriod, resultsWithIds } from '../placings';
import { changeTallies } from '../tallies';
import { NOT_BEST, withBests, withMarks, type ResultChange } from './bests';
import { livePlayers, type LivePlayer } from './players';

/** How many results one commit takes off their boards, so that the moves which share it are not held up. */
export const MAX_RANKED_ROWS = 8;

const NO_PERIODS = { day: '', week: '', month: '' };

/** What a finished game, or a streak so far, has to show. */
export type Achievement = Pick<Result, 'id' | 'board' | 'score' | 'merit' | 'seconds' | 'achievedAt'>;

/** Whose a result is. A name puts it on its board's list, and a player into their standings. */
export interface Signature {
  name?: string;
  playerId?: string;
}

interface SignedWrite extends Signature {
  /**
   * - `claim` makes the result, or gives a name to the same player's. It loses the race to any other that is stored.
   * - `raise` brings a streak's result up to date. If there is none, it is made only if the write is signed.
   * - `replace` is for a figure that is the latest rather than the best.
   * - `follow` is for a score that is still changing. At 0 it leaves the board, and it alone may come back.
   */
  action: 'claim' | 'raise' | 'replace' | 'follow';
  achievement: Achievement;
}

export type ResultWrite = SignedWrite | { action: 'remove'; id: string };

/** `known` has some players who have not been deleted. Any others are looked up. */
export async function writeResults(
  writer: Client,
  writes: ResultWrite[],
  known: Map<string, LivePlayer>,
): Promise<void> {
  if (writes.length === 0) return;
  const olds = await resultsWithIds(writer, writes.map(idOf));
  // Writes to one result, or of one player, must see each other. So all but the first wait for another pass.
  const [changes, later, touched] = [[] as ResultChange[], [] as ResultWrite[], new Set<string>()];
  for (const write of writes) {
    const old = olds.find(({ id }) => id === idOf(write)) ?? null;
    const keys = [idOf(write), old?.playerId, 'playerId' in write && write.playerId].filter(
      (key) => typeof key === 'string',
    );
    if (keys.some((key) => touched.has(key))) later.push(write);
    else changes.push(...[await changeOf(writer, write, old)].filter((change) => change !== null));
    for (const key of keys) touched.add(key);
  }
  await saveAll(writer, await withTheirBests(writer, changes, known));
  await writeResults(writer, later, known);
}

function idOf(write: ResultWrite): string {
  return write.action === 'remove' ? write.id : write.achievement.id;
}

/** No two of the changes may be of one player. */
async function withTheirBests(writer: Client, changes: ResultChange[], known: Map<string, LivePlayer>) {
  const ownerOf = ({ old, result }: ResultChange) => old?.playerId ?? result.playerId;
  const unknown = changes.flatMap((change) => ownerOf(change) ?? []).filter((id) => !known.has(id));
  const players = new Map([...known, ...(await livePlayers(writer, unknown))]);
  const owned = changes.map((change) => ({
    change,
    playerId: ownerOf(change),
    player: players.get(ownerOf(change) ?? ''),
  }));
  const asked = owned.flatMap(({ change: { result }, playerId, player }) => {
    if (playerId === null || !player || !result.creditedAt) return [];
    const [{ group }, { board }] = [player, result];
    return {
      playerId,
      listings: inEachPeriod({
        board,
        period: 'all',
        day: dayOf(result.creditedAt, group?.timeZone),
        by: 'player',
        group,
      }),
    };
  });
  const bests = await bestsIn(writer, asked);

  const all: ResultChange[] = [];
  for (const { change, playerId, player } of owned) {
    // The results of a player who is being deleted can only be removed, and none takes another's place.
    if (!player && (playerId === null || isRemoved(change.result))) all.push(change);
    if (!player) continue;
    for (const { old, result } of await withBests(writer, change, bests, player.group)) {
      all.push({ old, result: player.isBanned ? hidden(result) : result });
    }
  }
  return all;
}

export async function saveAll(writer: Client, changes: ResultChange[]): Promise<void> {
  for (const { old, result } of changes) if (old) await update(writer, old, result);
  await insert(
    writer,
    'Result',
    changes.flatMap(({ old, result }) => (old ? [] : result)),
  );
  await follow(writer, changes);
}

/** Some of the changes that would give a player's results on a board their marks. That of all time comes last. */
export async function someMarks(writer: Client, where: { playerId: string; board: string }, group: Scope) {
  const olds = new Map((await writer.result.findMany({ where })).map((old) => [old.id, old]));
  return withMarks([...olds.values()], group)
    .map((result) => ({ old: olds.get(result.id) ?? null, result }))
    .filter(({ old, result }) => Object.values(BEST_OF).some((column) => old?.[column] !== result[column]))
    .reverse()
    .slice(0, MAX_RANKED_ROWS);
}

/** Takes results off their lists and out of their players' standings. */
export function removeResults(writer: Client, ids: string[]): Promise<void> {
  const writes = ids.map((id): ResultWrite => ({ action: 'remove', id }));
  return writeResults(writer, writes, new Map());
}

export function newResult(achievement: Achievement, { name = '', playerId }: Signature): Result {
  const credit =
    playerId === undefined ? { playerId: null, creditedAt: null } : { playerId, creditedAt: achievement.achievedAt };
  const unplaced = { ...NO_PERIODS, ...NOT_BEST, listPosition: null, standingPosition: null, seasonPoints: null };
  return placed({ ...achievement, ...credit, ...unplaced, name });
}

async function changeOf(writer: Client, write: ResultWrite, old: Result | null): Promise<ResultChange | null> {
  if (write.action === 'remove') return old && !isRemoved(old) ? { old, result: removed(old) } : null;
  const { action, achievement, name, playerId } = write;
  if (action === 'replace') return { old, result: newResult(achievement, write) };
  if (action === 'claim') {
    if (name !== undefined && old?.standingPosition && old.listPosition === null && old.playerId === playerId) {
      return { old, result: placed({ ...old, name, achievedAt: achievement.achievedAt }) };
    }
    // If there is a result already, its id makes this one fail.
    return { old: null, result: newResult(achievement, write) };
  }
  if (action === 'follow') {
    if (old && isRemoved(old) && old.score > 0) return null;
    if (achievement.score === 0) return old && { old, result: { ...removed(old), score: 0 } };
  } else if (old) {
    return isRemoved(old) || achievement.merit < old.merit ? null : { old, result: raised(old, achievement) };
  }
  if (name === undefined) return playerId === undefined ? null : { old, result: newResult(achievement, write) };
  // A player may have been renamed since their game was dealt.
  const player = playerId === undefined ? null : await writer.player.findUnique({ where: { id: playerId } });
  return { old, result: newResult(achievement, { name: player?.name ?? name, playerId }) };
}

/** A later round that adds nothing to a streak's score adds its seconds, but does not make the score a new day's. */
function raised(old: Result, achievement: Achievement): Result {
  if (achievement.merit === old.merit) return placed({ ...old, seconds: achievement.seconds });
  return placed({ ...old, ...achievement, creditedAt: old.creditedAt && achievement.achievedAt });
}

/** The row stays, so that its game cannot be entered again. One that was on a list stays even after its player. */
function removed(old: Result): Result {
  const playerId = old.listPosition === null ? old.playerId : null;
  return placed({ ...old, ...NOT_BEST, name: '', creditedAt: null, playerId });
}

/** A banned player's result is on no board, but keeps all that it takes to put it back. */
export function hidden(result: Result): Result {
  return { ...result, ...NOT_BEST, listPosition: null };
}

/** Fills in the columns that follow from the others. */
export function placed(result: Result): Result {
  const { name, achievedAt, creditedAt } = result;
  return {
    ...result,
    ...(name === '' ? NO_PERIODS : periodsOf(achievedAt)),
    listPosition: name === '' ? null : listPositionOf(result),
    standingPosition: creditedAt && standingPositionOf(result, creditedAt),
  };
}

async function update(writer: Client, old: Result, result: Result): Promise<void> {
  // SQLite rewrites the indexes of every column that is set, changed or not.
  const changed = Object.entries(result).filter(([name, value]) => old[name as keyof Result] !== value);
  if (changed.length > 0) await writer.result.updateMany({ where: { id: old.id }, data: Object.fromEntries(changed) });
}

/** Brings up to date what is worked out from results: the tallies at once, and the seasons when they are next read. */
async function follow(writer: Client, changes: ResultChange[]): Promise<void> {
  const tallies = changes.flatMap(({ old, result }) => [
    ...(old ? talliesOf(old) : []).map((tallied) => ({ ...tallied, by: -1 })),
    ...talliesOf(result).map((tallied) => ({ ...tallied, by: 1 })),
  ]);
  await changeTallies(writer, tallies);
  const ids = new Set(changes.flatMap(({ result }) => (result.playerId && challengeOfBoard(result.board)) ?? []));
  if (ids.size === 0) return;
  await writer.$executeRaw(sql`
    UPDATE "Challenge" SET "seasonDueAt" = "closesAt"
    WHERE id IN (${join([...ids])}) AND "seasonDueAt" IS NULL AND "groupId" IS NOT NULL AND date IS NOT NULL`);
}
