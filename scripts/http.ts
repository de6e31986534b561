import { randomUUID } from 'node:crypto';
import { Agent, request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { text as readText } from 'node:stream/consumers';

const TIMEOUT_MS = 30_000;
/** With a timeout, the agent heeds the server's Keep-Alive header and drops an idle connection before the server does. */
const agent = new Agent({ keepAlive: true, timeout: TIMEOUT_MS });

export type Headers = Record<string, string>;

export interface Request<Body = string> {
  method: string;
  path: string;
  headers?: Headers;
  body?: Body;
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

/** Adds a fresh Idempotency-Key, so that a request can be retried safely. */
export function withNewKey(headers: Headers = {}): Headers {
  return { ...headers, 'idempotency-key': randomUUID() };
}

/** Gives the answer with its body unread. Not `fetch`, which tidies or refuses odd requests. */
export function openRequest(
  origin: string,
  { method, path, headers, body }: Request<string | Uint8Array>,
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
    const request = httpRequest(origin, { agent, method, path, headers: { ...length, ...headers } }, resolve);
    request.on('timeout', () =>
      request.destroy(new Error(`No answer in ${TIMEOUT_MS / 1000} s to ${method} ${path.slice(0, 160)}`)),
    );
    request.on('error', reject).end(body);
  });
}

/** Of a game's event stream, only the headers are read. */
export async function sendRequest(origin: string, request: Request<string | Uint8Array>): Promise<Answer> {
  const response = await openRequest(origin, request);
  const { statusCode: status = 0, headers } = response;
  const isStream = request.method === 'GET' && headers['content-type']?.startsWith('text/event-stream');
  if (isStream) response.destroy();
  return { status, headers, text: isStream ? '' : await readText(response) };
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
