import type { OpenAPIV3 } from 'openapi-types';
import { expected } from '../spec/field-errors';
import { resolve } from '../spec/openapi';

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
