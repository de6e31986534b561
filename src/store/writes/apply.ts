import type { Client, ClusterLocks } from '../engine/database';
import { writeGames, type GameWrite } from './games';
import { writeScores, type ScoreWrite } from './scores';

/** What may join the commit of a game. */
export interface JoinedWrites {
  score?: ScoreWrite;
  /** Anything too rare to be worth batching. */
  extraWrites?: (writer: Client) => Promise<unknown>;
}

/** Changes that are made together or not at all. */
export interface Write extends GameWrite, JoinedWrites {}

/** Makes a batch of writes in one transaction, a table at a time. Returns those whose game had not moved on. */
export async function applyWrites(writer: Client, writes: Write[], cluster?: ClusterLocks): Promise<Set<Write>> {
  const ids = writes.flatMap(({ update }) => update?.id ?? []);
  if (ids.length > 0) await cluster?.lockGames(writer, ids);
  const applied = await writeGames(writer, writes);

  if (applied.some(({ score, extraWrites }) => score ?? extraWrites)) await cluster?.lockOtherTables(writer);
  await writeScores(
    writer,
    applied.flatMap(({ score }) => score ?? []),
  );
  for (const { extraWrites } of applied) await extraWrites?.(writer);

  const updated = applied.flatMap(({ update }) => update ?? []);
  if (updated.length > 0) await cluster?.announce(writer, updated);
  return new Set(applied);
}
