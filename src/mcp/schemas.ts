import type { OpenAPIV3 } from 'openapi-types';
import type { Rules } from '../games/rules';
import { expected } from '../http/routing/field-errors';
import { bodySchema } from '../http/routing/input';
import { OPENAPI, resolve } from '../http/routing/openapi';

/** What a game takes, from the OpenAPI document. */
export function schemasOf({ kind, verb }: Rules): Record<'options' | 'move', object> {
  const of = (path: string) =>
    bodySchema(OPENAPI.paths[`/v1/games/${kind}/${path}`]?.post as OpenAPIV3.OperationObject) ?? {};
  return { options: of('new'), move: of(`{id}/${verb}`) };
}

/** A line for each field. */
export function describeFields(schema: object): string[] {
  const { properties = {} } = resolve(schema) as OpenAPIV3.SchemaObject;
  return Object.entries(properties).map(([name, field]) => {
    const resolved = resolve(field) as OpenAPIV3.SchemaObject;
    const items =
      resolved.type === 'array' ? `, each ${expected(resolve(resolved.items) as OpenAPIV3.SchemaObject)}` : '';
    const { description = resolved.description ?? '' } = field as OpenAPIV3.SchemaObject;
    return `- ${name}: ${expected(resolved)}${items}. ${description.replace(/\s+/g, ' ')}`.trimEnd();
  });
}
