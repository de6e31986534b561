import { availableParallelism } from 'node:os';
import { compiled, Thread } from '../../jobs/thread';
import type { Advice } from '../../kit/advice';
import { range } from '../../kit/arrays';
import { Refusal } from '../../kit/refusal';
import type { Rulebook } from '../../kit/rulebook';
import type { GameTypes } from '../../kit/rules';
import { search, type Search } from './search';

const THREADS = Math.max(1, Math.min(8, availableParallelism() - 1));
/** At a tenth of a second each, the last in line waits about three seconds. */
const MAX_SEARCHES = 32 * THREADS;

/** Runs heavy searches on worker threads, so that they hold up nobody else's move. */
export class SearchPool {
  private readonly threads: Thread<Search, Advice<GameTypes>>[];

  constructor(
    private readonly rulebook: Rulebook,
    private readonly maxSearches = MAX_SEARCHES,
    { file = compiled('play/advice/search-worker.js'), timeoutMs }: { file?: string; timeoutMs?: number } = {},
  ) {
    this.threads = range(THREADS).map(() => new Thread(file, { timeoutMs, workerData: rulebook.modules }));
  }

  async run(task: Search): Promise<Advice<GameTypes>> {
    const { rulebook } = this;
    if (!rulebook.rulesOf(task.kind).adviser.isHeavy?.(task.input, task.level)) return search(rulebook, task);
    if (this.threads.reduce((sum, { waiting }) => sum + waiting, 0) >= this.maxSearches) {
      throw new Refusal('unavailable', 'The bots have too much to think about, so try again in a moment.', {
        detail: 'The bots have too much to think about. Nothing was played; try again in a moment.',
      });
    }
    return this.threads.reduce((best, thread) => (thread.waiting < best.waiting ? thread : best)).run(task);
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.close()));
  }
}
