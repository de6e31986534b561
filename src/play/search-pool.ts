import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import type { Advice } from '../games/advice';
import { rulesOf } from '../games/catalogue';
import type { GameTypes } from '../games/rules';
import { PACKAGE_ROOT } from '../package-root';
import { Refusal } from '../refusal';
import { search, type Search } from './search';

const THREADS = Math.max(1, Math.min(8, availableParallelism() - 1));
/** At a tenth of a second each, the last in line waits about three seconds. */
const MAX_SEARCHES = 32 * THREADS;
const IDLE_MS = 60_000;

/** Runs heavy searches on worker threads, so that they hold up nobody else's move. */
export class SearchPool {
  private pool?: Piscina<Search, Advice<GameTypes>>;
  private searches = 0;

  constructor(private readonly maxSearches = MAX_SEARCHES) {}

  async run(task: Search): Promise<Advice<GameTypes>> {
    if (!rulesOf(task.kind).adviser.isHeavy?.(task.question, task.level)) return search(task);
    if (this.searches >= this.maxSearches) {
      throw new Refusal(
        'unavailable',
        'The bots have too much to think about. Nothing was played; try again in a moment.',
      );
    }
    this.searches++;
    try {
      return await (this.pool ??= startPool()).run(task);
    } finally {
      this.searches--;
    }
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }
}

function startPool(): Piscina<Search, Advice<GameTypes>> {
  return new Piscina({
    // Always the compiled file: a worker cannot load TypeScript.
    filename: join(PACKAGE_ROOT, 'dist', 'play', 'search.js'),
    name: search.name,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    // Where cores are short, answering requests comes first.
    niceIncrement: 10,
  });
}
