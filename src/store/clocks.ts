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

  /** Those that may have run out by a time, the earliest first. */
  due(time: Date, take: number): Promise<Clock[]> {
    return this.reader.clock
      .findMany({ where: { dueAt: { lt: time }, kind: { in: this.kinds } }, orderBy: { dueAt: 'asc' }, take })
      .catch(throwStoreError);
  }

  /** A null deadline stops its clock. One that its game has set or stopped since it was read is left alone. */
  async reset(changes: { clock: Clock; deadline: Date | null }[]): Promise<void> {
    if (changes.length === 0) return;
    const ids = changes.map(({ clock }) => clock.id);
    const stored = await this.reader.clock.findMany({ where: { id: { in: ids } } }).catch(throwStoreError);
    const left = changes.filter(({ clock }) =>
      stored.some(({ id, dueAt }) => id === clock.id && +dueAt === +clock.dueAt),
    );
    if (left.length === 0) return;
    const extraWrites = async (writer: Client) => {
      for (const { clock, deadline } of left) {
        const where = { id: clock.id, dueAt: clock.dueAt };
        await (deadline
          ? writer.clock.updateMany({ where, data: { dueAt: deadline } })
          : writer.clock.deleteMany({ where }));
      }
    };
    await this.queue.commit({ locks: left.map(({ clock }) => clock.id), subjects: [], extraWrites });
  }
}
