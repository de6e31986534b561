import type { OpenAPIV3 } from 'openapi-types';
import type { RouteContract } from '../../src/http/routing/contract';
import { ref, type Operation } from '../../src/spec/document';

/** Lists the media types in which an answer also comes, as text. */
const TEXT_FORMS = 'x-text-forms';

const text = { type: 'string' } as const;

export const HEADER_COMPONENTS: OpenAPIV3.ComponentsObject = {
  parameters: {
    Format: {
      name: 'format',
      in: 'query',
      description: '`text` asks for an answer to read in a terminal, as `Accept: text/plain` does.',
      schema: { ...text, enum: ['json', 'text'] },
    },
    Lang: {
      name: 'lang',
      in: 'query',
      description: 'The language of what players read, such as `es`. It wins over `Accept-Language`.',
      schema: text,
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
      description:
        'Only for a challenge: random text. Sent again with the same name, it gets the first attempt back. With `online` it also gets the same token, and so needs 16 characters or more.',
      schema: { ...text, minLength: 1, maxLength: 255 },
    },
    CreationKey: {
      name: 'Idempotency-Key',
      in: 'header',
      description:
        'Random text of 16 characters or more, such as a UUID; a shorter key is refused. Sent again within a day ' +
        'with the same request, it gives the same thing and a token that works.',
      schema: text,
    },
    RenewalKey: {
      name: 'Idempotency-Key',
      in: 'header',
      description:
        'Random text of 16 characters or more, such as a UUID; a shorter key is refused. Sent again with the old ' +
        "group key, it gives the same new one, for as long as that is the group's.",
      schema: text,
    },
    IdempotencyKey: {
      name: 'Idempotency-Key',
      in: 'header',
      description:
        'Any text that is new for each request. One that is sent again with the same key changes nothing more.',
      schema: { ...text, minLength: 1, maxLength: 255 },
    },
  },
  headers: {
    ETag: { description: "The game's version, in quotes.", schema: text },
    Location: { description: 'Where to read what was made.', schema: text },
    IdempotentReplayed: { description: '`true` if the request had been granted before under this key.', schema: text },
    RetryAfter: { description: 'Seconds to wait before trying again.', schema: { type: 'integer' } },
  },
};

const KEY_PARAMETERS: Record<Required<RouteContract>['idempotencyKey'], string> = {
  attempt: 'AttemptKey',
  creation: 'CreationKey',
  renewal: 'RenewalKey',
  move: 'IdempotencyKey',
};

/** Documents the headers that a route's contract names. */
export function addHeaders(operation: Operation, contract: RouteContract): void {
  const { ifMatch, idempotencyKey, answersGame, hasNoLocation } = contract;
  if (ifMatch) operation.parameters?.push(ref('IfMatch', 'parameters'));
  if (idempotencyKey) operation.parameters?.push(ref(KEY_PARAMETERS[idempotencyKey], 'parameters'));

  for (const [status, response] of Object.entries(operation.responses) as [string, OpenAPIV3.ResponseObject][]) {
    if (answersGame && /^(Ok|)$/.test(response.description)) {
      response.description = status === '201' ? 'The new game.' : 'The game as it stands.';
    }
    const headers = {
      ...(answersGame && { ETag: ref('ETag', 'headers') }),
      ...(status === '201' && !hasNoLocation && { Location: ref('Location', 'headers') }),
      ...(idempotencyKey &&
        idempotencyKey !== 'attempt' && { 'Idempotent-Replayed': ref('IdempotentReplayed', 'headers') }),
    };
    if (Object.keys(headers).length > 0) response.headers = headers;
  }
}

/** Documents the media types beside JSON, as tsoa allows an operation only one. */
export function addFormats(operation: Operation, contract: RouteContract): void {
  if (!contract.csv) operation.parameters?.push(ref('Format', 'parameters'));
  operation.parameters?.push(ref('Lang', 'parameters'));
  for (const response of Object.values(operation.responses) as OpenAPIV3.ResponseObject[]) {
    if (!response.content?.['application/json']) continue;
    if (contract.text) addTextForm(response, 'text/plain', 'text');
    if (contract.csv) addTextForm(response, 'text/csv', 'csv');
  }

  const { content } = (operation.requestBody ?? { content: {} }) as OpenAPIV3.RequestBodyObject;
  if (content['text/plain']) {
    content['text/plain'].schema = { type: 'string' };
    content['application/octet-stream'] = { schema: { type: 'string', format: 'binary' } };
  }
}

/** Not under `content`, from which generators would make every JSON answer a union with string. */
function addTextForm(response: OpenAPIV3.ResponseObject, type: string, format: string): void {
  response.description = `${response.description.replace(/\.?$/, '.')} With \`format=${format}\` it comes as \`${type}\`.`;
  Object.assign(response, { [TEXT_FORMS]: [...textFormsOf(response), type] });
}

export function textFormsOf(response: object): string[] {
  return (response as { [TEXT_FORMS]?: string[] })[TEXT_FORMS] ?? [];
}
