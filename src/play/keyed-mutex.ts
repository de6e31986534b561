import { overloaded } from '../kit/refusal';
import { isUnanswered } from '../store/engine/failures';

const MAX_WAITING = 512;
const IDLE = Promise.resolve();

/**
 * Runs the tasks that share a key one after another, in the order that they came. Not async-mutex, which has no keys,
 * no limit on those that wait, and no way to hand them the failure of the task before.
 */
export class KeyedMutex {
  private readonly queues = new Map<string, { last: Promise<unknown>; length: number }>();

  async run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const queue = this.queues.get(key) ?? { last: IDLE, length: 0 };
    if (queue.length >= MAX_WAITING) throw overloaded();
    // Behind a database that does not answer, each task would wait out a timeout of its own, in turn.
    const result = queue.last.then(task, (error: unknown) => {
      if (isUnanswered(error)) throw error;
      return task();
    });
    queue.last = result;
    queue.length++;
    this.queues.set(key, queue);
    try {
      return await result;
    } finally {
      if (--queue.length === 0) {
        this.queues.delete(key);
        // V8 can hold a deleted entry of a Map until a full collection, which would keep every result alive.
        queue.last = IDLE;
      }
    }
  }
}
