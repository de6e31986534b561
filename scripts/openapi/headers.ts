import type { OpenAPIV3 } from 'openapi-types';
import { ref, type Operation } from './schemas';

const text = { type: 'string' } as const;

export const HEADER_COMPONENTS: OpenAPIV3.ComponentsObject = {
  parameters: {
    Format: {
      name: 'format',
      in: 'query',
      description: '`text` asks for an answer to read in a terminal, as `Accept: text/plain` does.',
      schema: { ...text, enum: ['json', 'text'] },
    },
    IfMatch: {
      name: 'If-Match',
      in: 'header',
      description: 'The version that you last saw, such as `"3"`. If the game has moved on, the answer is 412.',
      schema: text,
    },
    AttemptKey: {
      name: 'Idempotency-Key',
      in: 'header',
      description: 'Only for a challenge: random text. Sent again with the same name, it gets the first attempt back.',
      schema: { ...text, minLength: 1, maxLength: 255 },
    },
    IdempotencyKey: {
      name: 'Idempotency-Key',
      in: 'header',
      description: 'Any text that is new for each move. A move sent again with the same key is not played again.',
      schema: { ...text, minLength: 1, maxLength: 255 },
    },
  },
  headers: {
    ETag: { description: "The game's version, in quotes.", schema: text },
    Location: { description: 'Where to read what was made.', schema: text },
    IdempotentReplayed: { description: '`true` if the move had been played before under this key.', schema: text },
    RetryAfter: { description: 'Seconds to wait before trying again.', schema: { type: 'integer' } },
  },
  securitySchemes: {
    bearer: {
      type: 'http',
      scheme: 'bearer',
      description: "A seat's `online.token`, a challenge's `ownerToken`, or the server's ADMIN_TOKEN.",
    },
  },
};

/** Documents the headers that ApiController and GameController read and write for all controllers. */
export function addHeaders(method: string, path: string, operation: Operation): void {
  const plays = /\/(move|guess)$/.test(path);
  const onGame = plays || /\/(state|next|resign|hint|score|join)$/.test(path);
  const isGame = onGame || path.endsWith('/new');
  if (onGame) operation.parameters?.push(ref('IfMatch', 'parameters'));
  if (path.endsWith('/new')) operation.parameters?.push(ref('AttemptKey', 'parameters'));
  if (plays) operation.parameters?.push(ref('IdempotencyKey', 'parameters'));
  if (isGame || path.endsWith('/events')) operation.security = [{}, { bearer: [] }];
  if (method === 'delete') operation.security = [{ bearer: [] }];

  for (const [status, response] of Object.entries(operation.responses) as [string, OpenAPIV3.ResponseObject][]) {
    if (isGame && /^(Ok|)$/.test(response.description))
      response.description = status === '201' ? 'The new game.' : 'The game as it stands.';
    if (!isGame && status !== '201') continue;
    response.headers = {
      ...(isGame && { ETag: ref('ETag', 'headers') }),
      ...(status === '201' && { Location: ref('Location', 'headers') }),
      ...(plays && { 'Idempotent-Replayed': ref('IdempotentReplayed', 'headers') }),
    };
  }
}
