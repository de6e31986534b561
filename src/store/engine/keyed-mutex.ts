import { overloaded } from './failures';

const MAX_WAITING = 512;

/** Runs the tasks that share a key one after another, in the order that they came. */
export class KeyedMutex {
  private readonly lines = new Map<string, { last: Promise<unknown>; length: number }>();

  async run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const line = this.lines.get(key) ?? { last: Promise.resolve(), length: 0 };
    if (line.length >= MAX_WAITING) throw overloaded();
    const turn = line.last.then(task, task);
    line.last = turn;
    line.length++;
    this.lines.set(key, line);
    try {
      return await turn;
    } finally {
      if (--line.length === 0) this.lines.delete(key);
    }
  }
}
