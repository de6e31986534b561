import { applyWrites, scriptOf, type Write, type WriteOutcome } from '../writes/apply';
import { hasJoinedWrites } from '../writes/joined';
import { touchesAnything } from '../writes/subjects';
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
  /** Where the database takes several writers, each lane has a transaction of its own. Otherwise only the last is used. */
  private readonly lanes = {
    /** For moves that write nothing but their game. */
    plain: this.createLane({ waits: false }),
    /** Passes on to the next lane any write whose subjects are busy, so that the others do not wait with it. */
    eager: this.createLane({ waits: false }),
    patient: this.createLane({ waits: true }),
  };

  constructor(private readonly database: Database) {}

  get length(): number {
    return Object.values(this.lanes).reduce((sum, { length }) => sum + length, 0);
  }

  /** True once the write is durable. False, with nothing changed, if it lost a race with another write. */
  async commit(write: Write): Promise<boolean> {
    const { plain, eager, patient } = this.lanes;
    const first = !this.database.cluster || touchesAnything(write) ? patient : hasJoinedWrites(write) ? eager : plain;
    const outcome = await first.add(write);
    return (outcome === 'busy' ? await patient.add(write) : outcome) === 'applied';
  }

  /** Reads and writes with no other writer in between, on any server. Resolves with the result once it is durable. */
  async run<Result>(work: (writer: Client) => Promise<Result>): Promise<Result> {
    let result: { value: Result } | undefined;
    const isCommitted = await this.commit({ extraWrites: async (writer) => (result = { value: await work(writer) }) });
    if (!isCommitted || !result) throw new Error('A write made a row that exists already');
    return result.value;
  }

  async drained(): Promise<void> {
    for (const lane of Object.values(this.lanes)) await lane.drained();
  }

  private createLane({ waits }: { waits: boolean }): Batcher<Write, WriteOutcome> {
    const hasOwnStatements = ({ extraWrites }: Write) => extraWrites !== undefined;
    return new Batcher((writes) => this.commitAll(writes, waits), MAX_BATCH, hasOwnStatements);
  }

  private async commitAll(writes: Write[], waits: boolean): Promise<(WriteOutcome | Error)[]> {
    try {
      const outcomes = await this.apply(writes, waits);
      this.isFailing = false;
      return outcomes;
    } catch (error) {
      this.isFailing = !isRejection(error);
      // Such a commit may have gone through unheard, so it must not be tried again.
      if (this.isFailing) throwStoreError(error);
      if (writes.length === 1) return [isDuplicate(error) ? 'lost' : (error as Error)];
      return this.commitApart(writes, waits);
    }
  }

  private async apply(writes: Write[], waits: boolean): Promise<WriteOutcome[]> {
    const { database } = this;
    // In a cluster, only a transaction can take the locks that joined writes need.
    const script = database.cluster && writes.some(hasJoinedWrites) ? null : scriptOf(writes);
    if (script && (await database.commitAtOnce(script))) return writes.map(() => 'applied');
    return database.transact((writer) => applyWrites(writer, writes, database.cluster, waits));
  }

  /** One bad write must not fail its neighbours. A database that has gone away is waited for only once. */
  private async commitApart(writes: Write[], waits: boolean): Promise<(WriteOutcome | Error)[]> {
    const answers: (WriteOutcome | Error)[] = [];
    for (const write of writes) {
      const last = answers.at(-1);
      if (last instanceof Error && isUnanswered(last)) answers.push(last);
      else answers.push(...(await this.commitAll([write], waits).catch((error: unknown) => [error as Error])));
    }
    return answers;
  }
}
