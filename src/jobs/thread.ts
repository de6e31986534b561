import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { parentPort, Worker } from 'node:worker_threads';
import { PACKAGE_ROOT } from '../common/package';
import { Refusal } from '../kit/refusal';

const IDLE_MS = 60_000;
/** Far longer than any task takes, even at a low priority on a busy machine. */
const TIMEOUT_MS = 60_000;
/** V8 would give each thread as much room for new objects as the main one has, which is 48 MB. */
const YOUNG_GENERATION_MB = 3;

interface ThreadOptions {
  /** How long the worker is kept without a task. */
  idleMs?: number;
  timeoutMs?: number;
  workerData?: unknown;
}

/** An error loses its class and its fields on the way between threads. */
type Answer<Result> =
  { result: Result } | { refusal: Pick<Refusal, 'code' | 'message' | 'detail' | 'errors' | 'extras'> };

export function startWorker(file: string, workerData?: unknown): Worker {
  return new Worker(file, {
    workerData,
    // Some of a host app's flags, such as --input-type, would stop it.
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
  });
}

/** A worker cannot load TypeScript, so its file is always the compiled one. */
export function compiled(path: string): string {
  return join(PACKAGE_ROOT, 'dist', path);
}

/** For the entry point of a thread. Any error but a refusal ends the thread. */
export function answerTasks(perform: (task: never) => unknown): void {
  // Where cores are short, answering requests comes first. Only Linux gives a thread a priority of its own; elsewhere
  // this would slow the whole server.
  if (process.platform === 'linux') {
    try {
      setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // A sandbox may forbid it, and the tasks work all the same.
    }
  }

  async function answer(task: unknown): Promise<Answer<unknown>> {
    try {
      return { result: await perform(task as never) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { code, message, detail, errors, extras } = error;
      return { refusal: { code, message, detail, errors, extras } };
    }
  }
  parentPort?.on('message', (task) => void answer(task).then((answered) => parentPort?.postMessage(answered)));
}

function resultOf<Result>(answer: Answer<Result>): Result {
  if ('result' in answer) return answer.result;
  const { code, message, ...facts } = answer.refusal;
  throw new Refusal(code, message, facts);
}

/**
 * A worker that is started when needed and given one task at a time, so that whatever goes wrong with it fails only
 * that task. Piscina does not promise this: the tasks in its queue wait for ever behind a worker that has died.
 */
export class Thread<Task, Result> {
  waiting = 0;
  private isClosed = false;
  private worker?: Worker;
  private last: Promise<unknown> = Promise.resolve();
  private idleTimer?: NodeJS.Timeout;

  constructor(
    private readonly file: string,
    private readonly options: ThreadOptions = {},
  ) {}

  run(task: Task): Promise<Result> {
    clearTimeout(this.idleTimer);
    this.waiting++;
    const ask = async () => resultOf(await this.ask(task));
    const answer = this.last.then(ask, ask).finally(() => {
      if (--this.waiting === 0)
        this.idleTimer = setTimeout(() => void this.stop(), this.options.idleMs ?? IDLE_MS).unref();
    });
    this.last = answer;
    return answer;
  }

  /** Fails the tasks that are waiting, which would otherwise start a worker again. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.stop();
  }

  private async stop(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }

  private async ask(task: Task): Promise<Answer<Result>> {
    if (this.isClosed) throw new Refusal('unavailable', 'The server is stopping, so try again in a moment.');
    const worker = (this.worker ??= this.start());
    const failure = new AbortController();
    const exited = () => failure.abort(new Error('A worker thread exited'));
    const timer = setTimeout(
      () => failure.abort(new Error('A worker thread did not answer')),
      this.options.timeoutMs ?? TIMEOUT_MS,
    );
    try {
      worker.once('exit', exited).postMessage(task);
      const [answer] = (await once(worker, 'message', { signal: failure.signal })) as [Answer<Result>];
      return answer;
    } catch (error) {
      void this.stop();
      throw error;
    } finally {
      clearTimeout(timer);
      worker.off('exit', exited);
    }
  }

  private start(): Worker {
    const worker = startWorker(this.file, this.options.workerData);
    const forget = () => {
      if (this.worker === worker) this.worker = undefined;
    };
    // Without a listener, an error between two tasks would end the process.
    return worker.on('error', forget).on('exit', forget);
  }
}
