import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { BoundedQueue } from '../common/bounded-queue';
import { phrase } from '../kit/message';
import { Refusal } from '../kit/refusal';
import type { Rulebook } from '../kit/rulebook';
import { resultOf, type Reply } from './reply';
import { compiled, THREAD_OPTIONS } from './threads';

const IDLE_MS = 60_000;
/** Far longer than any task takes, even at a low priority on a busy machine. */
const TIMEOUT_MS = 60_000;
const SEARCHES_AT_ONCE = Math.max(1, Math.min(8, availableParallelism() - 1));

/**
 * Tasks wait here, and the pool has a thread for each task that these let through. So one kind of work never waits for
 * another, and nothing waits in piscina's own queue, which stalls when its last thread dies.
 */
export const QUEUES = {
  /** At a tenth of a second each, the last in line waits about three seconds. */
  searches: { atOnce: SEARCHES_AT_ONCE, maxLength: 32 * SEARCHES_AT_ONCE, whenFull: botsAreBusy },
  /** Grids, and deals, hints and pages from large lists. Most take a few milliseconds. */
  words: { atOnce: 1, maxLength: 512 },
  /** Each holds up to 2 MB while it waits. */
  uploads: { atOnce: 1, maxLength: 16 },
};

/** Work for a thread. Its task and its result are plain data. */
export interface Job<Task, Result> {
  queue: keyof typeof QUEUES;
  /** The compiled file that exports `perform`, under the function's own name. */
  file: string;
  perform: (task: Task, rulebook: Rulebook) => Result | Promise<Result>;
}

export interface JobCall {
  file: string;
  name: string;
  task: unknown;
}

/** Runs heavy work on threads, which start when needed. A thread that dies or hangs fails only the task that it had. */
export class ThreadPool {
  private readonly piscina: Piscina<JobCall, Reply<unknown>>;
  private readonly queues = {
    searches: new BoundedQueue(QUEUES.searches),
    words: new BoundedQueue(QUEUES.words),
    uploads: new BoundedQueue(QUEUES.uploads),
  };
  private isClosed = false;

  constructor(
    { modules }: Rulebook,
    private readonly timeoutMs = TIMEOUT_MS,
  ) {
    this.piscina = new Piscina({
      ...THREAD_OPTIONS,
      workerData: modules,
      minThreads: 0,
      maxThreads: Object.values(QUEUES).reduce((sum, { atOnce }) => sum + atOnce, 0),
      idleTimeout: IDLE_MS,
      // Otherwise an idle thread blocks, and a timer that a game left behind would go off during the next task.
      atomics: 'disabled',
    });
    // Without a listener, a thread that failed between two tasks would end the process.
    this.piscina.on('error', () => undefined);
  }

  run<Task, Result>({ queue, file, perform }: Job<Task, Result>, task: Task): Promise<Result> {
    return this.queues[queue].run(async () => {
      if (this.isClosed) throw new Refusal('unavailable', phrase('server.stopping'));
      // The file is named for each task, not for the pool, so that a failure to load it reaches that task.
      const options = { filename: compiled('jobs/worker.js'), signal: AbortSignal.timeout(this.timeoutMs) };
      return resultOf(await this.piscina.run({ file, name: perform.name, task }, options)) as Result;
    });
  }

  /** Fails the tasks that are waiting, which would otherwise start a thread again. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.piscina.destroy();
  }
}

function botsAreBusy(): Refusal {
  return new Refusal('unavailable', phrase('server.botsBusy'), {
    detail: 'The bots have too much to think about. Nothing was played; try again in a moment.',
  });
}
