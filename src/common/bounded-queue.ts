import { Semaphore } from 'async-mutex';
import { overloaded, type Refusal } from '../kit/refusal';

export interface QueueLimits {
  /** Counting the tasks that are running. */
  maxLength: number;
  atOnce?: number;
  whenFull?: () => Refusal;
}

/** Runs tasks in the order that they came, by default one at a time, and turns away those that find it full. */
export class BoundedQueue {
  private length = 0;
  private readonly semaphore: Semaphore;

  constructor(private readonly limits: QueueLimits) {
    this.semaphore = new Semaphore(limits.atOnce ?? 1);
  }

  async run<Result>(task: () => Promise<Result>): Promise<Result> {
    const { maxLength, whenFull = overloaded } = this.limits;
    if (this.length >= maxLength) throw whenFull();
    this.length++;
    const [, release] = await this.semaphore.acquire();
    try {
      return await task();
    } finally {
      this.length--;
      release();
    }
  }
}
