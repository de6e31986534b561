import { BoundedQueue } from '../common/bounded-queue';
import { isUnanswered } from '../store/engine/failures';

const LIMITS = { maxLength: 512 };

/** Runs the tasks that share a key one after another, in the order that they came. */
export class KeyedMutex {
  private readonly byKey = new Map<string, { queue: BoundedQueue; outage?: Error }>();

  async run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const entry = this.byKey.get(key) ?? { queue: new BoundedQueue(LIMITS) };
    this.byKey.set(key, entry);
    try {
      return await entry.queue.run(() => {
        // Behind a database that does not answer, each task would wait out a timeout of its own, in turn.
        if (entry.outage) throw entry.outage;
        return task().catch((error: unknown) => {
          if (isUnanswered(error)) entry.outage = error as Error;
          throw error;
        });
      });
    } finally {
      if (this.byKey.get(key)?.queue.length === 0) this.byKey.delete(key);
    }
  }
}
