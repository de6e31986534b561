import type { Request } from 'express';
import { phrase } from '../../kit/message';
import { invalidField, NOT_UNDERSTOOD, Refusal } from '../../kit/refusal';
import { EMPTY_OBJECT_SCHEMA, type Takes } from '../../spec/openapi';
import type { SchemaChecker } from '../../spec/schema-checker';
import { queryOf } from '../place';

/** A request's values, checked against its operation in the OpenAPI document. */
export interface Input {
  path: Record<string, unknown>;
  query: Record<string, unknown>;
  body: unknown;
}

export function inputReader(
  { query: inQuery, body: schema }: Takes,
  checker: SchemaChecker,
): (request: Request) => Input {
  const ofType = (type: string) => inQuery.filter(({ schema }) => schema.type === type);
  const [numbers, flags] = [ofType('integer'), ofType('boolean')];
  const checkQuery = checker.for({
    ...EMPTY_OBJECT_SCHEMA,
    properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
    required: inQuery.filter(({ required }) => required).map(({ name }) => name),
  });
  const checkBody = schema && checker.for(schema);

  return (request) => {
    if (hasControl(decodeURIComponent(request.path))) {
      throw new Refusal('not-found', phrase('request.notFound'), {
        detail: 'No id or name holds a control character.',
      });
    }

    const query: Record<string, unknown> = queryOf(request);
    for (const { name } of numbers) if (/^-?\d+$/.test(String(query[name]))) query[name] = Number(query[name]);
    for (const { name } of flags) if (/^(true|false)$/.test(String(query[name]))) query[name] = query[name] === 'true';
    const controlled = inQuery.find(({ name }) => hasControl(query[name]));
    if (controlled) throw invalidField(controlled.name, 'A query must not hold control characters.');

    const sent: unknown = request.body;
    const body = sent !== undefined ? sent : checkBody ? {} : Buffer.alloc(0);
    const errors = [
      ...checkQuery(query).map(({ pointer, detail }) => ({
        pointer: pointer.slice(1),
        detail: `In the query, ${detail}`,
      })),
      ...(checkBody?.(body) ?? []),
    ];
    if (errors.length > 0)
      throw new Refusal('invalid-request', NOT_UNDERSTOOD, {
        detail: errors.map(({ detail }) => detail).join(' '),
        errors,
      });
    return { path: request.params, query, body };
  };
}

function hasControl(value: unknown): boolean {
  return typeof value === 'string' && /\p{Cc}/u.test(value);
}
