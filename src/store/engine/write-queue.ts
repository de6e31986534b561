import { Batcher } from './batcher';
import type { Client, Database, ClusterLocks } from './database';
import { isDuplicate, isRejection, unavailable } from './failures';
import { writeGames, type GameWrite } from '../game-writes';
import { writeScores, type ScoreWrite } from '../score-writes';

/** Keeps a batch well inside Prisma's limit of 999 parameters for a SQLite statement. */
const MAX_BATCH = 128;

/** Changes that are made together or not at all. */
export interface Write extends GameWrite {
  score?: ScoreWrite;
  /** Anything too rare to be worth batching. */
  extraWrites?: (writer: Client) => Promise<unknown>;
}

/** Group commit: the writes that are waiting share one transaction, and so one wait for the disk. */
export class WriteQueue {
  /** Whether the last transaction found the database away, locked or full. */
  isFailing = false;
  private readonly batcher = new Batcher((writes: Write[]) => this.commitAll(writes), MAX_BATCH);

  constructor(private readonly database: Database) {}

  get length(): number {
    return this.batcher.length;
  }

  /** True once the write is durable. False, with nothing changed, if it lost a race with another write. */
  commit(write: Write): Promise<boolean> {
    return this.batcher.add(write);
  }

  drained(): Promise<void> {
    return this.batcher.drained();
  }

  private async commitAll(writes: Write[]): Promise<(boolean | Error)[]> {
    try {
      const applied = await this.database.transact((writer) => apply(writer, writes, this.database.cluster));
      this.isFailing = false;
      return writes.map((write) => applied.has(write));
    } catch (error) {
      this.isFailing = !isRejection(error);
      // Such a commit may have gone through unheard, so it must not be tried again.
      if (this.isFailing) unavailable(error);
      if (writes.length === 1) return [isDuplicate(error) ? false : (error as Error)];
      return this.commitApart(writes);
    }
  }

  /** One bad write must not fail its neighbours. */
  private async commitApart(writes: Write[]): Promise<(boolean | Error)[]> {
    const answers = [];
    for (const write of writes) {
      answers.push(...(await this.commitAll([write]).catch((error: unknown) => [error as Error])));
    }
    return answers;
  }
}

async function apply(writer: Client, writes: Write[], cluster: ClusterLocks | undefined): Promise<Set<Write>> {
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
