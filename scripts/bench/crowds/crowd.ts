import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { openRequest, type Headers } from '../../http';
import { atMost, type Figure } from '../figures';
import { withServer } from '../harness';

/** A server with every setting at its default, the rate limit too. */
export function withDefaultServer<Result>(work: (url: string) => Promise<Result>): Promise<Result> {
  return withServer(({ url }) => work(url), { RATE_LIMIT: '' });
}

export const asCount = (count: number) => Math.round(count).toLocaleString('en');

class Refused extends Error {}

/** Clients at one address, and a count of their requests. */
export class Crowd {
  sent = 0;
  refused = 0;

  constructor(private readonly url: string) {}

  /** Gives the answer unread. A 429 or 503 is counted, and thrown. */
  async open(method: string, path: string, headers: Headers = {}, body?: object): Promise<IncomingMessage> {
    this.sent++;
    const answer = await openRequest(this.url, { method, path, headers, body: body && JSON.stringify(body) });
    if (answer.statusCode !== 429 && answer.statusCode !== 503) return answer;
    this.refused++;
    throw new Refused(await text(answer));
  }

  async get(path: string, headers?: Headers): Promise<string> {
    return successOf(await this.open('GET', path, headers));
  }

  async post<Answer>(path: string, headers?: Headers, body?: object): Promise<Answer> {
    return JSON.parse(await successOf(await this.open('POST', path, headers, body))) as Answer;
  }

  refusalsFigure(name: string): Figure {
    return atMost(`${name}: refused, of ${asCount(this.sent)} requests`, this.refused, 0, asCount);
  }
}

async function successOf(answer: IncomingMessage): Promise<string> {
  const body = await text(answer);
  if ((answer.statusCode ?? 0) >= 400) throw new Error(body);
  return body;
}

/** A client that is refused gives up, and the figures say so. */
export function ignoreRefusal(error: unknown): void {
  if (!(error instanceof Refused)) throw error;
}
