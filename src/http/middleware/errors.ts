import { maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { ErrorRequestHandler, RequestHandler } from 'express';
import type { Log } from '../../app/log';
import { phrase } from '../../kit/message';
import { NOT_UNDERSTOOD, Refusal } from '../../kit/refusal';
import type { Rulebook } from '../../kit/rulebook';
import { inLanguage } from '../../text/say';
import { announceLanguage } from '../language';
import { problemOf, type Problem } from '../problems';
import { send } from '../reply';
import { problemText } from '../text/problem';
import { REQUEST_ID } from './observe';

export function noSuchRoute(rulebook: Rulebook): RequestHandler {
  return (request) => {
    const kind = /^\/v1\/games\/([^/]+)/.exec(request.path)?.[1];
    const games = `/v1/games/${kind ?? ''}`;
    const wayOn =
      kind === undefined
        ? 'GET /v1/games lists the games'
        : `Deal with POST ${games}/new, play with POST ${games}/{id}/${rulebook.rulesOf(kind).verb}, read with GET ${games}/{id}/state`;
    throw new Refusal('not-found', phrase('request.noSuchRoute'), {
      detail: `There is no such route. ${wayOn}; /docs has every route.`,
    });
  };
}

export function answerErrors(log: Log): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    if (response.headersSent) {
      next(error);
      return;
    }
    const language = announceLanguage(request, response);
    const problem = inLanguage(language, () =>
      error instanceof Refusal ? problemOf(error) : problemOfForeignError(error),
    );
    if (problem.status >= 500) log.error({ requestId: response.getHeader(REQUEST_ID), error }, problem.title);
    if (problem.status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
    if (problem.status === 503) response.setHeader('Retry-After', '1');
    if (error instanceof Refusal && error.retryAfterSeconds) response.setHeader('Retry-After', error.retryAfterSeconds);
    send(request, response, {
      status: problem.status,
      headers: {},
      body: problem,
      asText: () => problemText(problem, language),
    });
  };
}

/** Express and its middleware put a status on the errors that are the client's. */
function problemOfForeignError(error: unknown): Problem {
  const { status = 500 } = error as { status?: number };
  if (status === 412) {
    const detail = 'The file does not meet If-Match or If-Unmodified-Since. Fetch it again without them.';
    return problemOf(new Refusal('stale-version', phrase('request.pageChanged'), { detail }));
  }
  if (status === 416) {
    const detail = 'The Range lies beyond the end of the file. Content-Range gives its size.';
    return { ...problemOf(new Refusal('invalid-request', NOT_UNDERSTOOD, { detail })), status };
  }
  if (status < 500) {
    const detail = 'The path or a header cannot be read. In a path, write % as %25.';
    return problemOf(new Refusal('invalid-request', NOT_UNDERSTOOD, { detail }));
  }
  const detail = 'Something went wrong on the server. Read the game again to see how it stands.';
  return problemOf(new Refusal('internal', phrase('server.failed'), { detail }));
}

/** For a request so broken or so slow that Node gives up on it. */
export function answerBrokenRequest(error: NodeJS.ErrnoException, socket: Duplex): void {
  const problem = problemOf(refusalOfBrokenRequest(error));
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

function refusalOfBrokenRequest({ code }: NodeJS.ErrnoException): Refusal {
  switch (code) {
    case 'HPE_HEADER_OVERFLOW':
      return new Refusal('too-large', phrase('request.tooLarge'), {
        detail: `The path and the headers may be at most ${maxHeaderSize / 1024} kB together.`,
      });
    case 'ERR_HTTP_REQUEST_TIMEOUT':
      return new Refusal('timeout', phrase('request.tooSlow'), {
        detail: 'The request did not arrive in time. Send it again.',
      });
    default:
      return new Refusal('invalid-request', NOT_UNDERSTOOD, {
        detail:
          'This is not a whole HTTP request. In a URL, write a space as %20, and percent-encode letters such as í.',
      });
  }
}
