import { applyWrites, hasJoinedWrites, scriptOf, type Write } from '../writes/apply';
import { Batcher } from './batcher';
import type { Client } from './client';
import type { Database } from './database';
import { isDuplicate, isRejection, isUnanswered, throwStoreError } from './failures';

/** Keeps a batch well inside Prisma's limit of 999 parameters for a SQLite statement. */
const MAX_BATCH = 128;

/** Group commit: the writes that are waiting share one transaction, and so one wait for the disk. */
export class WriteQueue {
  /** Whether the last transaction found the database away, locked or full. */
  isFailing = false;
  private readonly batcher = this.createBatcher();
  /** Where the database takes several writers, a plain move need not wait for anything else. */
  private readonly plainBatcher = this.createBatcher();

  constructor(private readonly database: Database) {}

  get length(): number {
    return this.batcher.length + this.plainBatcher.length;
  }

  /** True once the write is durable. False, with nothing changed, if it lost a race with another write. */
  commit(write: Write): Promise<boolean> {
    return (this.database.cluster && !hasJoinedWrites(write) ? this.plainBatcher : this.batcher).add(write);
  }

  /** Reads and writes with no other writer in between, on any server. Resolves with the result once it is durable. */
  async run<Result>(work: (writer: Client) => Promise<Result>): Promise<Result> {
    let result: { value: Result } | undefined;
    const isCommitted = await this.commit({ extraWrites: async (writer) => (result = { value: await work(writer) }) });
    if (!isCommitted || !result) throw new Error('A write made a row that exists already');
    return result.value;
  }

  async drained(): Promise<void> {
    await Promise.all([this.batcher.drained(), this.plainBatcher.drained()]);
  }

  private createBatcher(): Batcher<Write, boolean> {
    return new Batcher((writes) => this.commitAll(writes), MAX_BATCH, hasOwnStatements);
  }

  private async commitAll(writes: Write[]): Promise<(boolean | Error)[]> {
    try {
      const applied = await this.apply(writes);
      this.isFailing = false;
      return writes.map((write) => applied.has(write));
    } catch (error) {
      this.isFailing = !isRejection(error);
      // Such a commit may have gone through unheard, so it must not be tried again.
      if (this.isFailing) throwStoreError(error);
      if (writes.length === 1) return [isDuplicate(error) ? false : (error as Error)];
      return this.commitApart(writes);
    }
  }

  private async apply(writes: Write[]): Promise<Set<Write>> {
    const { database } = this;
    // In a cluster, only a transaction can take the lock that joined writes need.
    const script = database.cluster && writes.some(hasJoinedWrites) ? null : scriptOf(writes);
    if (script && (await database.commitAtOnce(script))) return new Set(writes);
    return database.transact((writer) => applyWrites(writer, writes, database.cluster));
  }

  /** One bad write must not fail its neighbours. A database that has gone away is waited for only once. */
  private async commitApart(writes: Write[]): Promise<(boolean | Error)[]> {
    const answers: (boolean | Error)[] = [];
    for (const write of writes) {
      const last = answers.at(-1);
      if (last && isUnanswered(last)) answers.push(last);
      else answers.push(...(await this.commitAll([write]).catch((error: unknown) => [error as Error])));
    }
    return answers;
  }
}

function hasOwnStatements({ precondition, extraWrites }: Write): boolean {
  return (precondition ?? extraWrites) !== undefined;
}
