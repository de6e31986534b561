import type { OpenAPIV3 } from 'openapi-types';
import { PROBLEMS } from '../../src/http/problems';
import type { RefusalCode } from '../../src/refusal';
import { ref } from './schemas';

/** The errors that an operation can answer with, by a pattern for its method and path. */
const REFUSALS: [RegExp, RefusalCode[]][] = [
  [/./, ['malformed-json', 'invalid-request', 'too-large', 'internal', 'unavailable']],
  [/\{/, ['not-found']],
  [/\/new$/, ['invalid-setup', 'name-not-allowed']],
  [/\/(state|move|guess|next|resign|score)$/, ['stale-version']],
  [/\/(move|guess)$/, ['game-over', 'limit-reached', 'illegal-move', 'idempotency-key-reused']],
  [/\/guess$/, ['already-guessed']],
  [/\/next$/, ['invalid-setup']],
  [/\/resign$/, ['game-over', 'illegal-move']],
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
      content: { 'application/problem+json': { schema: ref('Problem') } },
    };
  }
  return responses;
}
