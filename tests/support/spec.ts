import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { textFormsOf } from '../../scripts/openapi/headers';
import { resolve } from '../../src/spec/document';
import { OPENAPI } from '../../src/spec/openapi';
import { expectPlayerMessage } from './messages';

const PROBLEM = { $ref: '#/components/schemas/Problem' };

export function checkerOf(document) {
  // The published document leaves answers open to new fields. Here they are closed, so an undocumented field fails.
  const components = structuredClone(document.components);
  for (const schema of Object.values(components.schemas)) if (schema.properties) schema.additionalProperties = false;
  // A game's own operations come before those for any kind, so an answer is held to its own game's types.
  const operations = Object.entries(document.paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => ({
      method: method.toUpperCase(),
      pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}$`),
      operation,
    })),
  );
  return { document, operations, ajv: addFormats(new Ajv({ strict: false })).addSchema({ components }, 'spec') };
}

const USUAL = checkerOf(OPENAPI);

export function expectSchema({ $ref }, body, { ajv } = USUAL) {
  const validate = ajv.getSchema(`spec${$ref}`);
  if (!validate(body)) throw new Error(`Not a ${$ref}: ${ajv.errorsText(validate.errors)}\n${JSON.stringify(body)}`);
}

/** Fails unless the OpenAPI document describes this answer: its status, type, body, error code and headers. */
export function checkAgainstSpec(method, url, { status, type, body, headers }, checker = USUAL) {
  const isEnglish = (headers['content-language'] ?? 'en') === 'en';
  if (type === 'application/problem+json' && method !== 'HEAD' && isEnglish) expectPlayerMessage(body.message);
  const path = url.split('?')[0];
  const operation = checker.operations.find((each) => each.method === method && each.pattern.test(path))?.operation;
  if (!operation || status === 405) {
    if (type === 'application/problem+json') expectSchema(PROBLEM, body);
    else if (path.startsWith('/v1/') && method !== 'OPTIONS' && method !== 'HEAD') expect(type).toBe('text/plain');
    return;
  }

  const described = resolve(checker.document, operation.responses[status]);
  if (!described) throw new Error(`${operation.operationId} does not list ${status}: ${JSON.stringify(body)}`);
  // A challenge that has closed has no time at which to try again.
  for (const header of ['ETag', 'Location', ...(status === 409 && !headers['retry-after'] ? [] : ['Retry-After'])]) {
    expect([header, header.toLowerCase() in headers]).toEqual([header, header in (described.headers ?? {})]);
  }
  if (status === 204) return;
  expect([
    ...Object.keys(described.content),
    ...textFormsOf(described),
    ...(status >= 400 ? ['text/plain'] : []),
  ]).toContain(type);
  if (type.endsWith('json')) expectSchema(described.content[type].schema, body, checker);
  if (type === 'application/problem+json') expect(described.description).toContain(`\`${body.code}\``);
}
