import type { Client, ClusterLocks, GameVersion } from '../engine/client';
import type { Script, Step } from '../engine/script';
import { execute, join, sql } from '../engine/sql';
import { checkAttempts, writeAttempts, type AttemptWrite } from './attempts';
import { eventStatements, withRanks, type EventWrite } from './events';
import {
  clockStatements,
  gameSteps,
  streakStatements,
  type ClockWrite,
  type GameWrite,
  type StreakWrite,
} from './games';
import { livePlayers, seatStatements, selectLive, statStatements } from './players';
import type { SeatWrite, StatWrite } from './players';
import { writeRatings, type RatingWrite } from './ratings';
import { writeResults, type ResultWrite } from './results';

/** What may join the commit of a game. */
export interface JoinedWrites {
  result?: ResultWrite;
  streak?: StreakWrite;
  clocks?: ClockWrite[];
  seats?: SeatWrite[];
  stats?: StatWrite[];
  /** Only beside the same players' `stats`. */
  ratings?: RatingWrite[];
  events?: EventWrite[];
  attempts?: AttemptWrite[];
  /** If it does not hold, the write has lost a race. It sees none of the batch's own writes. */
  precondition?: (writer: Client) => Promise<boolean>;
  /** Anything too rare to be worth batching. */
  extraWrites?: (writer: Client) => Promise<unknown>;
}

/** No two of the parts may have the same field, but for `stats`, `events`, `attempts`, `extraWrites` and `precondition`. */
export function joinWrites(...parts: (JoinedWrites | undefined)[]): JoinedWrites {
  return parts.reduce<JoinedWrites>((first, second) => {
    const joined = { ...first, ...second };
    if (first.stats && second?.stats) joined.stats = [...first.stats, ...second.stats];
    if (first.events && second?.events) joined.events = [...first.events, ...second.events];
    if (first.attempts && second?.attempts) joined.attempts = [...first.attempts, ...second.attempts];
    const [extra, moreExtra] = [first.extraWrites, second?.extraWrites];
    if (extra && moreExtra) joined.extraWrites = (writer) => extra(writer).then(() => moreExtra(writer));
    const [check, moreCheck] = [first.precondition, second?.precondition];
    if (check && moreCheck) joined.precondition = async (writer) => (await check(writer)) && moreCheck(writer);
    return joined;
  }, {});
}

/** Changes that are made together or not at all. */
export interface Write extends GameWrite, JoinedWrites {
  /** The games that `extraWrites` deletes. They are locked with those that are updated, or two servers could deadlock. */
  locks?: string[];
}

/**
 * A batch as one script, which is undone unless every write applies. Null if one of the writes has to read first. Where
 * a script cannot be used or is undone, `applyWrites` takes over.
 */
export function scriptOf(writes: Write[]): Script | null {
  if (writes.some(mustRead)) return null;
  const players = [...new Set(writes.flatMap(playersIn))];
  const allAreLive = players.length > 0 ? [{ statement: selectLive(players), rows: players.length }] : [];
  const events = eventStatements(writes.flatMap((write) => write.events ?? [])).map((statement) => ({ statement }));
  return {
    steps: [...allAreLive, ...stepsOf(writes), ...events],
    updated: writes.flatMap(({ update }) => update ?? []),
  };
}

/**
 * Makes a batch of writes in one transaction, a table at a time. Returns those that applied: all but the ones whose
 * game had moved on, that would seat a deleted player, or whose precondition fails.
 */
export async function applyWrites(writer: Client, writes: Write[], cluster?: ClusterLocks): Promise<Set<Write>> {
  const versions = await lockGames(writer, writes, cluster);
  if (writes.some(hasJoinedWrites)) await cluster?.lockOtherTables(writer);
  const players = await livePlayers(writer, writes.flatMap(playersIn));
  const isLive = (write: object) => playerIn(write).every((id) => players.has(id));
  const stand = await checkAttempts(
    writer,
    writes.flatMap(({ attempts }) => attempts ?? []),
  );

  const applied: Write[] = [];
  for (const write of writes) {
    const { update, seats = [], attempts = [], precondition } = write;
    if (update && versions.get(update.id) !== update.replaces) continue;
    if (seats.some((seat) => seat.action === 'take' && !isLive(seat)) || !stand(attempts)) continue;
    if (!precondition || (await precondition(writer))) applied.push(write);
  }

  const steps = stepsOf(applied.map((write) => ({ ...write, stats: write.stats?.filter(isLive) })));
  await execute(
    writer,
    steps.map(({ statement }) => statement),
  );
  const ratings = await writeRatings(writer, applied.flatMap((write) => write.ratings ?? []).filter(isLive));
  const points = await writeAttempts(
    writer,
    applied.flatMap(({ attempts }) => attempts ?? []),
  );
  await writeResults(writer, [...applied.flatMap(({ result }) => result ?? []), ...ratings, ...points], players);
  const events = applied.flatMap((write) => write.events ?? []).filter(isLive);
  await execute(writer, eventStatements(await withRanks(writer, events, players)));
  for (const { extraWrites } of applied) await extraWrites?.(writer);

  const updated = applied.flatMap(({ update }) => update ?? []);
  if (updated.length > 0) await cluster?.announce(writer, updated);
  return new Set(applied);
}

/** All that the writes store without reading first. */
function stepsOf(writes: Write[]): Step[] {
  const joined = [
    ...seatStatements(writes.flatMap(({ seats }) => seats ?? [])),
    ...clockStatements(writes.flatMap(({ clocks }) => clocks ?? [])),
    ...streakStatements(writes.flatMap(({ streak }) => streak ?? [])),
    ...statStatements(writes.flatMap(({ stats }) => stats ?? [])),
  ];
  return [...gameSteps(writes), ...joined.map((statement) => ({ statement }))];
}

/** Gives the stored version of each game that the writes change, by id. */
async function lockGames(writer: Client, writes: Write[], cluster?: ClusterLocks): Promise<Map<string, number>> {
  const ids = writes.flatMap(({ update, locks = [] }) => update?.id ?? locks);
  if (ids.length === 0) return new Map();
  const query = sql`SELECT id, version FROM "Game" WHERE id IN (${join(ids)})`;
  const games = await writer.$queryRaw<GameVersion[]>(cluster?.lockingGames(query) ?? query);
  return new Map(games.map(({ id, version }) => [id, version]));
}

function mustRead({ result, ratings, events, attempts, precondition, extraWrites }: Write): boolean {
  return (
    (result ?? ratings ?? events?.find((event) => event.result) ?? attempts ?? precondition ?? extraWrites) !==
    undefined
  );
}

export function hasJoinedWrites(writes: JoinedWrites): boolean {
  const { result, streak, clocks, seats, stats, events, attempts, precondition, extraWrites } = writes;
  return (
    (result ?? streak ?? clocks ?? seats ?? stats ?? events ?? attempts ?? precondition ?? extraWrites) !== undefined
  );
}

function playersIn({ result, seats = [], stats = [], events = [] }: JoinedWrites): string[] {
  return [result, ...seats, ...stats, ...events].flatMap(playerIn);
}

function playerIn(write: object | undefined): string[] {
  return write && 'playerId' in write && typeof write.playerId === 'string' ? [write.playerId] : [];
}
