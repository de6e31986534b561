import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Advice } from '../../games/advice';
import { rulesOf } from '../../games/catalogue';
import { range } from '../../games/arrays';
import type { GameTypes } from '../../games/rules';
import { PACKAGE_ROOT } from '../../package';
import { Refusal } from '../../refusal';
import { search, type Search } from './search';

const THREADS = Math.max(1, Math.min(8, availableParallelism() - 1));
/** At a tenth of a second each, the last in line waits about three seconds. */
const MAX_SEARCHES = 32 * THREADS;
/** Always the compiled file, as a worker cannot load TypeScript. */
const WORKER_FILE = join(PACKAGE_ROOT, 'dist', 'play', 'advice', 'search-worker.js');
const IDLE_MS = 60_000;
/** Far longer than any search takes, even at a low priority on a busy machine. */
const TIMEOUT_MS = 60_000;

/** Runs heavy searches on worker threads, so that they hold up nobody else's move. */
export class SearchPool {
  private readonly threads: SearchThread[];

  constructor(
    private readonly maxSearches = MAX_SEARCHES,
    { file = WORKER_FILE, timeoutMs = TIMEOUT_MS } = {},
  ) {
    this.threads = range(THREADS).map(() => new SearchThread(file, timeoutMs));
  }

  async run(task: Search): Promise<Advice<GameTypes>> {
    if (!rulesOf(task.kind).adviser.isHeavy?.(task.input, task.level)) return search(task);
    if (this.threads.reduce((sum, { waiting }) => sum + waiting, 0) >= this.maxSearches) {
      throw new Refusal('unavailable', 'The bots have too much to think about, so try again in a moment.', {
        detail: 'The bots have too much to think about. Nothing was played; try again in a moment.',
      });
    }
    return this.threads.reduce((best, thread) => (thread.waiting < best.waiting ? thread : best)).run(task);
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.stop()));
  }
}

/**
 * A worker that is started when needed and given one search at a time, so that whatever goes wrong with it fails only
 * that search. Piscina does not promise this: the tasks in its queue wait for ever behind a worker that has died.
 */
class SearchThread {
  waiting = 0;
  private worker?: Worker;
  private last: Promise<unknown> = Promise.resolve();
  private idleTimer?: NodeJS.Timeout;

  constructor(
    private readonly file: string,
    private readonly timeoutMs: number,
  ) {}

  run(task: Search): Promise<Advice<GameTypes>> {
    clearTimeout(this.idleTimer);
    this.waiting++;
    const ask = () => this.ask(task);
    const answer = this.last.then(ask, ask).finally(() => {
      if (--this.waiting === 0) this.idleTimer = setTimeout(() => void this.stop(), IDLE_MS).unref();
    });
    this.last = answer;
    return answer;
  }

  async stop(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }

  private async ask(task: Search): Promise<Advice<GameTypes>> {
    const worker = (this.worker ??= this.start());
    const failure = new AbortController();
    const exited = () => failure.abort(new Error('The search thread exited'));
    const timer = setTimeout(() => failure.abort(new Error('The search thread did not answer')), this.timeoutMs);
    try {
      worker.once('exit', exited).postMessage(task);
      const [advice] = (await once(worker, 'message', { signal: failure.signal })) as [Advice<GameTypes>];
      return advice;
    } catch (error) {
      void this.stop();
      throw error;
    } finally {
      clearTimeout(timer);
      worker.off('exit', exited);
    }
  }

  private start(): Worker {
    const worker = new Worker(this.file);
    const forget = () => {
      if (this.worker === worker) this.worker = undefined;
    };
    // Without a listener, an error between two searches would end the process.
    return worker.on('error', forget).on('exit', forget);
  }
}
