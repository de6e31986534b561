import { maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { ErrorRequestHandler, RequestHandler } from 'express';
import { rulesOf } from '../../games/catalogue';
import type { Log } from '../../log';
import { Refusal } from '../../refusal';
import { REQUEST_ID } from './observe';
import { problemOf } from '../problems';
import { send } from '../reply';
import { problemText } from '../text';

export const noSuchRoute: RequestHandler = (request) => {
  const kind = /^\/v1\/games\/([^/]+)/.exec(request.path)?.[1];
  const games = `/v1/games/${kind ?? ''}`;
  const advice =
    kind === undefined
      ? 'GET /v1/games lists the games'
      : `Deal with POST ${games}/new, play with POST ${games}/{id}/${rulesOf(kind).verb}, read with GET ${games}/{id}/state`;
  throw new Refusal('not-found', `There is no such route. ${advice}; /docs has every route.`);
};

export function answerErrors(log: Log): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    if (response.headersSent) {
      next(error);
      return;
    }
    const problem = problemOf(asRefusal(error));
    if (problem.status >= 500) log.error({ requestId: response.getHeader(REQUEST_ID), error }, problem.title);
    if (problem.status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
    if (problem.status === 503) response.setHeader('Retry-After', '1');
    send(request, response, { status: problem.status, headers: {}, body: problem, asText: () => problemText(problem) });
  };
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  // Express and its middleware mark the errors that are the client's.
  const { status = 500 } = error as { status?: number };
  if (status < 500) {
    return new Refusal('invalid-request', 'The path or a header cannot be read. In a path, write % as %25.');
  }
  return new Refusal('internal', 'Something went wrong on the server. Read the game again to see how it stands.');
}

/** For a request so broken that Node does not pass it on. */
export function answerBrokenRequest(error: NodeJS.ErrnoException, socket: Duplex): void {
  const refusal =
    error.code === 'HPE_HEADER_OVERFLOW'
      ? new Refusal('too-large', `The path and the headers may be at most ${maxHeaderSize / 1024} kB together.`)
      : new Refusal('invalid-request', 'This is not a whole HTTP request. In a path, write a space as %20.');
  const problem = problemOf(refusal);
  const body = JSON.stringify(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status] ?? ''}`,
    'Content-Type: application/problem+json',
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
  ];
  if (socket.writable) socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
  else socket.destroy();
}
