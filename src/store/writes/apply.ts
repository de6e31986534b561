import type { Client, ClusterLocks } from '../engine/database';
import { lateClaims } from './claims';
import { writeGames, type GameWrite } from './games';
import { livePlayers, writeAttempts, writeSeats, writeStats } from './players';
import type { AttemptWrite, SeatWrite, StatWrite } from './players';
import { writeScores, type ScoreWrite } from './scores';
import { writeResults, type ResultWrite, type Scope } from './standings';

/** What may join the commit of a game. */
export interface JoinedWrites {
  score?: ScoreWrite;
  result?: ResultWrite;
  seats?: SeatWrite[];
  stats?: StatWrite[];
  attempt?: AttemptWrite;
  /** Anything too rare to be worth batching. */
  extraWrites?: (writer: Client) => Promise<unknown>;
}

/** Changes that are made together or not at all. */
export interface Write extends GameWrite, JoinedWrites {}

/**
 * Makes a batch of writes in one transaction, a table at a time. Returns those that applied: all but the ones whose
 * game had moved on, that would seat a deleted player, or that claim a streak too late.
 */
export async function applyWrites(writer: Client, writes: Write[], cluster?: ClusterLocks): Promise<Set<Write>> {
  const ids = writes.flatMap(({ update }) => update?.id ?? []);
  if (ids.length > 0) await cluster?.lockGames(writer, ids);
  if (writes.some(hasJoinedWrites)) await cluster?.lockOtherTables(writer);

  const players = await livePlayers(writer, writes.flatMap(playersIn));
  const canSit = ({ action, playerId }: SeatWrite) => action !== 'take' || players.has(playerId);
  const late = await lateClaims(writer, writes);
  const applied = await writeGames(
    writer,
    writes.filter((write) => !late.has(write) && (write.seats?.every(canSit) ?? true)),
  );
  await applyJoined(writer, applied.filter(hasJoinedWrites), players);

  const updated = applied.flatMap(({ update }) => update ?? []);
  if (updated.length > 0) await cluster?.announce(writer, updated);
  return new Set(applied);
}

async function applyJoined(writer: Client, writes: JoinedWrites[], players: Map<string, Scope>): Promise<void> {
  const isLive = (write: object) => playerIn(write).every((id) => players.has(id));
  // A streak's result may belong to a player whom none of the writes name.
  const scopeOf = async (id: string) => (players.has(id) ? players : await livePlayers(writer, [id])).get(id);

  await writeSeats(
    writer,
    writes.flatMap(({ seats }) => seats ?? []),
  );
  await writeScores(writer, writes.flatMap(({ score }) => score ?? []).filter(isLive));
  await writeResults(
    writer,
    writes.flatMap(({ result }) => result ?? []),
    scopeOf,
  );
  await writeStats(writer, writes.flatMap(({ stats }) => stats ?? []).filter(isLive));
  await writeAttempts(
    writer,
    writes.flatMap(({ attempt }) => attempt ?? []),
  );
  for (const { extraWrites } of writes) await extraWrites?.(writer);
}

function hasJoinedWrites({ score, result, seats, stats, attempt, extraWrites }: JoinedWrites): boolean {
  return (score ?? result ?? seats ?? stats ?? attempt ?? extraWrites) !== undefined;
}

function playersIn({ score, result, seats = [], stats = [] }: JoinedWrites): string[] {
  return [score, result, ...seats, ...stats].flatMap(playerIn);
}

function playerIn(write: object | undefined): string[] {
  return write && 'playerId' in write && typeof write.playerId === 'string' ? [write.playerId] : [];
}
