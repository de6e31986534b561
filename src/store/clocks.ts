import type { Clock } from '../generated/sqlite/client';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import type { WriteQueue } from './engine/write-queue';

/** The games that have a deadline. They are written with the games: see `writes`. */
export class ClockStore {
  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
    private readonly kinds: string[],
  ) {}

  /** Those that may have run out. */
  due(now: Date, take: number): Promise<Clock[]> {
    return this.reader.clock
      .findMany({ where: { dueAt: { lt: now }, kind: { in: this.kinds } }, orderBy: { dueAt: 'asc' }, take })
      .catch(throwStoreError);
  }

  /** Null stops it. A clock that its game has set since it was read is left alone. */
  async reset({ id, dueAt }: Clock, deadline: Date | null): Promise<void> {
    const where = { id, dueAt };
    if ((await this.reader.clock.count({ where }).catch(throwStoreError)) === 0) return;
    await this.queue.run((writer) =>
      deadline ? writer.clock.updateMany({ where, data: { dueAt: deadline } }) : writer.clock.deleteMany({ where }),
    );
  }
}
