import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '../../src/common/paging';
import { at } from '../../src/kit/arrays';
import {
  sendRequest,
  get,
  isReplay,
  problemCode,
  describeExchange,
  type Answer,
  type Headers,
  type Request,
} from '../http';
import type { ServerProcess } from '../server-process';
import { waitUntil } from './async';
import type { Report } from './report';
import type { SecretScanner } from './secret-scanner';

/** Longer than any fault lasts. */
const TIMEOUT_MS = 90_000;
/** Sooner than Retry-After asks, so that a server stays under load while it recovers. */
const RETRY_PAUSE_MS = 100;

export const CUT_OFF = 'requests cut off';
export const UNAVAILABLE = 'requests answered 503';
export const REPLAYS = 'retried moves that were replays';
const LOST_ANSWERS = 'answers to moves lost by unplugging';

const isMove = ({ path }: Request) => path.endsWith('/move');

/** Spreads requests over the servers, retries them, and counts what goes wrong. */
export class Client {
  readonly servers: ServerProcess[] = [];
  slowestAnswerMs = 0;
  private readonly pending = new Set<{ server: ServerProcess }>();
  private readonly unanswered = new Set<Request>();
  private readonly onAcknowledgement = new Map<ServerProcess, () => void>();
  private readonly unplugged = new Set<ServerProcess>();
  private hasGivenUp = false;

  constructor(
    private readonly report: Report,
    private readonly secrets: SecretScanner,
  ) {}

  /** One try at one server. */
  async send(server: ServerProcess, request: Request): Promise<Answer> {
    const inFlight = { server };
    const start = performance.now();
    this.pending.add(inFlight);
    this.secrets.collectFrom(request.headers?.authorization ?? '');
    const answer = await sendRequest(server.url, request).finally(() => this.pending.delete(inFlight));
    this.slowestAnswerMs = Math.max(this.slowestAnswerMs, performance.now() - start);
    if (answer.status < 300) this.secrets.collectFrom(answer.text);
    if (this.unplugged.has(server)) {
      if (answer.status === 200 && isMove(request)) this.report.count(LOST_ANSWERS);
      throw Object.assign(new Error('The answer was lost'), { code: 'ECONNRESET' });
    }
    if (answer.status === 200 && request.method !== 'GET') this.onAcknowledgement.get(server)?.();
    if (answer.status === 503) {
      const isWellFormed = /^\d+$/.test(answer.headers['retry-after'] ?? '') && problemCode(answer) === 'unavailable';
      this.report.check(
        isWellFormed,
        `A 503 lacks Retry-After or its problem document: ${describeExchange(request, answer)}`,
      );
    }
    return answer;
  }

  /** Throws unless the answer, when it comes, is a success. */
  async sendWithRetries<Body>(request: Request): Promise<Body> {
    const answer = await this.sendUntilAnswered(request);
    if (answer.status >= 300) throw new Error(`Refused: ${describeExchange(request, answer)}`);
    if (isReplay(answer) && isMove(request)) this.report.count(REPLAYS);
    return JSON.parse(answer.text) as Body;
  }

  /** Tries any running server, again after a broken connection or a 503. */
  async sendUntilAnswered(request: Request): Promise<Answer> {
    const deadline = performance.now() + TIMEOUT_MS;
    this.unanswered.add(request);
    try {
      while (!this.hasGivenUp && performance.now() < deadline) {
        const answer = await this.tryAnyServer(request);
        if (answer && answer.status !== 503) return answer;
        if (answer) this.report.count(UNAVAILABLE);
        await sleep(RETRY_PAUSE_MS);
      }
    } finally {
      this.unanswered.delete(request);
    }
    throw new Error(`No server would answer ${request.method} ${request.path}`);
  }

  /** Waits for every request that is being tried now. */
  async waitForRetries(): Promise<void> {
    const tried = [...this.unanswered];
    await waitUntil('the retries to get through', () => !tried.some((request) => this.unanswered.has(request)));
  }

  async allPages<Item>(path: string, headers?: Headers): Promise<Item[]> {
    const items: Item[] = [];
    const first = `${path}${path.includes('?') ? '&' : '?'}limit=200`;
    for (let next = first; ;) {
      const page = await this.sendWithRetries<Page<Item>>(get(next, headers));
      items.push(...page.items);
      if (page.nextCursor === null) return items;
      next = `${first}&cursor=${page.nextCursor}`;
    }
  }

  async health(server: ServerProcess): Promise<number> {
    const { status } = await this.send(server, get('/health'));
    this.report.check(status === 200 || status === 503, `/health answered ${status}`);
    return status;
  }

  /** Gives the milliseconds that it took. */
  waitUntilHealthy(server: ServerProcess): Promise<number> {
    return waitUntil('/health to recover', async () => (await this.health(server)) === 200);
  }

  inFlightAt(server: ServerProcess): number {
    return [...this.pending].filter((request) => request.server === server).length;
  }

  /** Resolves the moment that the server next acknowledges a change to a game. */
  nextAcknowledgement(server: ServerProcess): Promise<void> {
    return new Promise((resolve, reject) => {
      this.onAcknowledgement.set(server, resolve);
      setTimeout(() => reject(new Error('A server under load acknowledged nothing')), TIMEOUT_MS).unref();
    });
  }

  /** Discards every answer that the server has yet to deliver, as a network does when a machine dies. */
  dropAnswersFrom(server: ServerProcess): void {
    this.unplugged.add(server);
  }

  giveUp(): void {
    this.hasGivenUp = true;
  }

  private async tryAnyServer(request: Request): Promise<Answer | null> {
    const running = this.servers.filter((server) => server.isRunning());
    if (running.length === 0) return null;
    return this.send(at(running, randomInt(running.length)), request).catch((error: unknown) => {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ECONNRESET' || code === 'EPIPE') this.report.count(CUT_OFF);
      else if (code !== 'ECONNREFUSED') throw error;
      return null;
    });
  }
}
