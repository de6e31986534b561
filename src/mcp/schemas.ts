import type { OpenAPIV3 } from 'openapi-types';
import type { Rules } from '../kit/rules';
import { expected } from '../spec/field-errors';
import { bodySchema } from '../http/routing/input';
import { OPENAPI, resolve } from '../spec/openapi';

/** What a game takes, from the OpenAPI document. */
export function schemasOf({ kind, verb }: Rules): Record<'options' | 'move', object> {
  const of = (path: string) =>
    bodySchema(OPENAPI.paths[`/v1/games/${kind}/${path}`]?.post as OpenAPIV3.OperationObject) ?? {};
  return { options: of('new'), move: of(`{id}/${verb}`) };
}

/** What each field takes and means, by its name. */
export function fieldsOf(schema: object): Record<string, string> {
  const { properties = {} } = resolve(schema) as OpenAPIV3.SchemaObject;
  return Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, describe(field)]));
}

function describe(field: object): string {
  const resolved = resolve(field) as OpenAPIV3.SchemaObject;
  const items =
    resolved.type === 'array' ? `, each ${expected(resolve(resolved.items) as OpenAPIV3.SchemaObject)}` : '';
  const { description = resolved.description ?? '' } = field as OpenAPIV3.SchemaObject;
  return `${expected(resolved)}${items}. ${description.replace(/\s+/g, ' ')}`.trimEnd();
}
