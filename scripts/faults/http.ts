import { Agent, request as httpRequest, type IncomingHttpHeaders } from 'node:http';

const TIMEOUT_MS = 30_000;
/** With a timeout, the agent heeds the server's Keep-Alive header and drops an idle connection before the server does. */
const agent = new Agent({ keepAlive: true, timeout: TIMEOUT_MS });

export type Headers = Record<string, string>;

export interface Request {
  method: string;
  path: string;
  headers?: Headers;
  body?: string;
}

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
}

export function get(path: string, headers: Headers = {}): Request {
  return { method: 'GET', path, headers };
}

export function post(path: string, body: object = {}, headers: Headers = {}): Request {
  return { method: 'POST', path, headers, body: JSON.stringify(body) };
}

export function put(path: string, body: object): Request {
  return { ...post(path, body), method: 'PUT' };
}

export function bearer(token: string): Headers {
  return { authorization: `Bearer ${token}` };
}

/** Not `fetch`, which tidies or refuses odd requests. Of a game's event stream, only the headers are read. */
export function sendRequest(origin: string, { method, path, headers, body }: Request): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
    const request = httpRequest(origin, { agent, method, path, headers: { ...length, ...headers } }, (response) => {
      const answer = { status: response.statusCode ?? 0, headers: response.headers, text: '' };
      response.setEncoding('utf8').on('data', (chunk: string) => (answer.text += chunk));
      response.on('error', reject).on('end', () => resolve(answer));
      if (method === 'GET' && answer.headers['content-type']?.startsWith('text/event-stream')) {
        resolve(answer);
        response.destroy();
      }
    });
    request.on('timeout', () =>
      request.destroy(new Error(`No answer in ${TIMEOUT_MS / 1000} s to ${method} ${path.slice(0, 160)}`)),
    );
    request.on('error', reject).end(body);
  });
}

export function isReplay({ headers }: Answer): boolean {
  return headers['idempotent-replayed'] === 'true';
}

/** The `code` of a problem document; null if the answer is anything else. */
export function problemCode({ status, headers, text }: Answer): string | null {
  if (!headers['content-type']?.startsWith('application/problem+json')) return null;
  const problem = JSON.parse(text) as Record<string, unknown>;
  const isComplete = ['type', 'title', 'detail', 'message', 'code'].every(
    (field) => typeof problem[field] === 'string',
  );
  return isComplete && problem.status === status ? String(problem.code) : null;
}

export function describeExchange({ method, path, headers, body }: Request, { status, text }: Answer): string {
  const parts = [method, path, JSON.stringify(headers ?? {}), body ?? '', `got ${status}`, text];
  return parts.map((part) => part.slice(0, 160)).join(' ');
}
