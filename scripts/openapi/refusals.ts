import type { OpenAPIV3 } from 'openapi-types';
import { problemOf, PROBLEMS } from '../../src/http/problems';
import { refusalsOf, type Route } from '../../src/http/routing/route';
import { phrase } from '../../src/kit/message';
import { invalidField, Refusal } from '../../src/kit/refusal';
import { databaseUnavailable } from '../../src/store/engine/failures';
import { prefixOf, ref, type Document } from '../../src/spec/document';

/** Refers to each of a route's errors, which the document holds once however many routes have it. */
export function errorResponsesOf({ components }: Document, route: Route): OpenAPIV3.ResponsesObject {
  const codes = [...refusalsOf(route)];
  const responses: OpenAPIV3.ResponsesObject = {};
  for (const status of new Set(codes.map((code) => PROBLEMS[code].status))) {
    const listed = codes.filter((code) => PROBLEMS[code].status === status);
    const name = listed.map(prefixOf).join('Or');
    responses[status] = ref(name, 'responses');
    (components.responses ??= {})[name] = {
      description: listed.map((code) => `\`${code}\`: ${PROBLEMS[code].title}.`).join(' '),
      headers:
        status === 429 || status === 503 || listed.includes('not-open')
          ? { 'Retry-After': ref('RetryAfter', 'headers') }
          : undefined,
      content: {
        'application/problem+json': {
          schema: ref('Problem'),
          examples: { error: ref(`Problem${status}`, 'examples') },
        },
      },
    };
  }
  return responses;
}

const EXAMPLES = [
  invalidField('/size', '`size` must be a whole number from 4 to 12.'),
  new Refusal('unauthorized', phrase('seats.notYours'), {
    detail: 'This is an online game.',
    remedy: { do: 'send-seat-token' },
  }),
  new Refusal('forbidden', phrase('resign.onlyOwn'), { detail: 'You can resign only your own seat, 1.' }),
  new Refusal('not-found', phrase('game.notFound'), {
    detail: 'No game of Hangman has this id.',
    remedy: { do: 'deal', kind: 'hangman' },
  }),
  new Refusal('timeout', phrase('request.tooSlow')),
  new Refusal('game-over', phrase('game.over'), { remedy: { do: 'play-again' } }),
  new Refusal('stale-version', phrase('game.movedOn'), {
    detail: 'The game is now at version 4.',
    remedy: { do: 'read-again', version: 4 },
  }),
  new Refusal('too-large', phrase('request.tooLarge'), { detail: 'The body may be at most 64 kB.' }),
  new Refusal('illegal-move', phrase('ticTacToe.taken'), {
    detail: 'That square is taken. Pick an empty one, such as {"row":0,"col":1}.',
  }),
  new Refusal('rate-limited', phrase('request.tooMany'), {
    detail: 'One player or key may make 6000 such requests a minute. Wait 12 s.',
  }),
  new Refusal('internal', phrase('server.failed'), {
    detail: 'Something went wrong on the server. Read the game again to see how it stands.',
  }),
  databaseUnavailable(undefined),
];

/** One for each status. */
export const PROBLEM_EXAMPLES = Object.fromEntries(
  EXAMPLES.map(problemOf).map((value) => [`Problem${value.status}`, { summary: value.title, value }]),
);
