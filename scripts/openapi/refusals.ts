import type { OpenAPIV3 } from 'openapi-types';
import { problemOf, PROBLEMS } from '../../src/http/problems';
import { invalidField, Refusal, type RefusalCode } from '../../src/refusal';
import { ref } from './schemas';

/** The errors that an operation can answer with, by a pattern for its method and path. */
const REFUSALS: [RegExp, RefusalCode[]][] = [
  [/./, ['malformed-json', 'invalid-request', 'timeout', 'too-large', 'rate-limited', 'internal', 'unavailable']],
  [/\{/, ['not-found']],
  [/\/new$/, ['invalid-setup', 'name-not-allowed']],
  [/\/(state|move|guess|next|resign|hint|score|join)$/, ['stale-version']],
  [/\/(new|state|move|guess|next|resign|hint|score|join|events)$/, ['unauthorized']],
  [/\/join$/, ['forbidden', 'game-full', 'game-over', 'name-not-allowed']],
  [/\/next$/, ['game-not-over']],
  [
    /\/(move|guess)$/,
    ['game-over', 'waiting-for-players', 'not-your-turn', 'limit-reached', 'illegal-move', 'idempotency-key-reused'],
  ],
  [/\/hint$/, ['game-over', 'waiting-for-players', 'not-your-turn']],
  [/\/guess$/, ['already-guessed']],
  [/^post .*\/(next|challenges|word-lists|upload)$/, ['invalid-setup']],
  [/\/resign$/, ['forbidden', 'game-over', 'illegal-move']],
  [/\/score$/, ['game-not-over', 'not-ranked', 'already-claimed', 'name-not-allowed']],
  [/^delete /, ['unauthorized', 'forbidden']],
];

export function refusalsOf(method: string, path: string): OpenAPIV3.ResponsesObject {
  const codes = REFUSALS.flatMap(([pattern, some]) => (pattern.test(`${method} ${path}`) ? some : []));
  const responses: Record<number, OpenAPIV3.ResponseObject> = {};
  for (const status of new Set(codes.map((code) => PROBLEMS[code].status))) {
    const listed = [...new Set(codes)].filter((code) => PROBLEMS[code].status === status);
    responses[status] = {
      description: listed.map((code) => `\`${code}\`: ${PROBLEMS[code].title}.`).join(' '),
      headers: status === 429 || status === 503 ? { 'Retry-After': ref('RetryAfter', 'headers') } : undefined,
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
  new Refusal('unauthorized', 'Send the token as `Authorization: Bearer <token>`.'),
  new Refusal('forbidden', "Removing an entry takes its challenge's `ownerToken`, or the server's ADMIN_TOKEN."),
  new Refusal('not-found', 'No game of Hangman has this id. Deal one with POST /v1/games/hangman/new.'),
  new Refusal('timeout', 'That took too long to send, so check your connection and try again.'),
  new Refusal('game-over', 'This game is over. POST to `links.next` to play again.'),
  new Refusal('stale-version', 'The game is now at version 4. Read it again, then send If-Match: "4".'),
  new Refusal('too-large', 'The body may be at most 64 kB.'),
  new Refusal('illegal-move', 'That square is taken. Pick an empty one, such as {"row":0,"col":1}.'),
  new Refusal('rate-limited', 'One address may make 6000 requests a minute. Wait 12 s.'),
  new Refusal('internal', 'Something went wrong on the server. Read the game again to see how it stands.'),
  new Refusal('unavailable', 'The database is not available. Try again in a moment.'),
];

/** One for each status. */
export const PROBLEM_EXAMPLES = Object.fromEntries(
  EXAMPLES.map(problemOf).map((value) => [`Problem${value.status}`, { summary: value.title, value }]),
);
