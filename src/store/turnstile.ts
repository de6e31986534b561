/** Runs the tasks that share a key one after another, in the order that they came. */
export class Turnstile {
  private readonly lastInLine = new Map<string, Promise<unknown>>();

  async pass<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const turn = this.lastInLine.get(key)?.then(task, task) ?? task();
    this.lastInLine.set(key, turn);
    try {
      return await turn;
    } finally {
      if (this.lastInLine.get(key) === turn) this.lastInLine.delete(key);
    }
  }
}
