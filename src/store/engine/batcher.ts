import { at } from '../../kit/arrays';
import { overloaded } from '../../kit/refusal';
import { isUnanswered } from './failures';

/** Beyond this, turning requests away serves everyone better than making them wait. */
const MAX_WAITING = 4096;
/** So many are worth a batch at once. The database then works on them while further requests are being read. */
const ENOUGH = 24;
/** Further slow items wait for a later batch, and quick ones pass them. */
const MAX_SLOW = 4;

interface Waiting<Item, Answer> {
  item: Item;
  resolve: (answer: Answer) => void;
  reject: (error: unknown) => void;
}

/** Collects the items that arrive while one batch runs, and runs them as the next batch. */
export class Batcher<Item, Answer> {
  private waiting: Waiting<Item, Answer>[] = [];
  private working: Promise<void> | null = null;
  private stopGathering?: () => void;
  private wasSlow = false;

  constructor(
    /** Answers in the order of the items. An `Error` in the place of an answer fails that item alone. */
    private readonly serve: (items: Item[]) => Promise<(Answer | Error)[]>,
    private readonly maxBatch: number,
    /** Whether an item makes its batch longer by a round trip of its own. */
    private readonly isSlow: (item: Item) => boolean = () => false,
  ) {}

  get length(): number {
    return this.waiting.length;
  }

  add(item: Item): Promise<Answer> {
    if (this.waiting.length >= MAX_WAITING) return Promise.reject(overloaded());
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      this.working ??= this.work();
      if (this.waiting.length >= ENOUGH) this.stopGathering?.();
    });
  }

  async drained(): Promise<void> {
    await this.working;
  }

  private async work(): Promise<void> {
    do {
      if (this.waiting.length < ENOUGH) await this.gather();
      await this.settle(this.takeBatch());
    } while (this.waiting.length > 0);
    this.working = null;
  }

  private takeBatch(): Waiting<Item, Answer>[] {
    const batch: Waiting<Item, Answer>[] = [];
    // A quick item waits for one slow batch at most.
    let roomForSlow = this.wasSlow && this.waiting.some(({ item }) => !this.isSlow(item)) ? 0 : MAX_SLOW;
    this.waiting = this.waiting.filter((each) => {
      const isLeft = batch.length === this.maxBatch || (this.isSlow(each.item) && --roomForSlow < 0);
      if (!isLeft) batch.push(each);
      return isLeft;
    });
    this.wasSlow = batch.some(({ item }) => this.isSlow(item));
    return batch;
  }

  /** Lets the requests that have already arrived join the batch. */
  private gather(): Promise<void> {
    return new Promise((resolve) => {
      this.stopGathering = resolve;
      setImmediate(resolve);
    });
  }

  private async settle(batch: Waiting<Item, Answer>[]): Promise<void> {
    try {
      const answers = await this.serve(batch.map(({ item }) => item));
      batch.forEach(({ resolve, reject }, index) => {
        const answer = at(answers, index);
        if (answer instanceof Error) reject(answer);
        else resolve(answer);
      });
    } catch (error) {
      // Or else each later batch would wait out a timeout of its own, in turn.
      const behind = isUnanswered(error) ? this.waiting.splice(0) : [];
      for (const { reject } of [...batch, ...behind]) reject(error);
    }
  }
}
