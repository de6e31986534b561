import { Worker } from 'node:worker_threads';
import { compiled, THREAD_OPTIONS } from '../../jobs/threads';
import type { Adapter, Query, Rows } from './adapter';
import type { Step } from './script';
import type { Statement } from './sqlite-script';

export type Request =
  | { method: 'queryRaw' | 'executeRaw'; query: Query }
  | { method: 'commitScript'; script: Statement[] }
  | { method: 'dispose' };
/** An error loses its fields on the way between threads. */
export type Answer =
  { result: unknown } | { failure: Pick<NodeJS.ErrnoException, 'name' | 'message' | 'code' | 'cause'> };

/**
 * A Prisma adapter whose SQLite connection is on a thread of its own, so that requests are served during a commit.
 * It is not in the pool: a second thread, started after the first had died, would carry on outside the open transaction.
 */
export class WriterThread implements Adapter {
  readonly provider = 'sqlite';
  readonly adapterName = 'parlour-writer-thread';
  private readonly worker: Worker;
  private readonly waiting: ((answer: Answer) => void)[] = [];
  private end?: Answer;

  constructor(path: string) {
    this.worker = new Worker(compiled('store/engine/sqlite-writer-worker.js'), { ...THREAD_OPTIONS, workerData: path })
      .on('message', (answer: Answer) => this.waiting.shift()?.(answer))
      .on('error', (cause) => this.fail(cause))
      .on('exit', () => this.fail());
  }

  connect(): Promise<Adapter> {
    return Promise.resolve(this);
  }

  queryRaw(query: Query): Promise<Rows> {
    return this.ask({ method: 'queryRaw', query });
  }

  executeRaw(query: Query): Promise<number> {
    return this.ask({ method: 'executeRaw', query });
  }

  /** Runs the steps as one transaction. False, with nothing changed, if one returns the wrong number of rows. */
  commitScript(steps: Step[]): Promise<boolean> {
    const script = steps.map(({ statement: { sql, values }, rows }) => ({ sql, values, rows }));
    return this.ask({ method: 'commitScript', script });
  }

  executeScript(): never {
    throw new TypeError('Migrations have a connection of their own');
  }

  startTransaction(): never {
    throw new TypeError('The writer is in a transaction already, so a query must not need one of its own');
  }

  async dispose(): Promise<void> {
    await this.ask({ method: 'dispose' }).catch(() => undefined);
    await this.worker.terminate();
  }

  private async ask<Result>(request: Request): Promise<Result> {
    if (!this.end) this.worker.postMessage(request);
    const answer = this.end ?? (await new Promise<Answer>((resolve) => this.waiting.push(resolve)));
    if ('failure' in answer) throw Object.assign(new Error(), answer.failure);
    return answer.result as Result;
  }

  private fail(cause?: unknown): void {
    const end = (this.end ??= { failure: { name: 'Error', message: "SQLite's writing thread has ended", cause } });
    for (const settle of this.waiting.splice(0)) settle(end);
  }
}
