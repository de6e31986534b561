import type { OpenAPIV3 } from 'openapi-types';
import document from '../generated/openapi.json';

export const OPENAPI = document as unknown as OpenAPIV3.Document;

/** Follows a reference, bare or wrapped in `allOf`, to the part of the document that it names. */
export function resolve(part: object | undefined): unknown {
  if (part && 'allOf' in part) return resolve((part.allOf as object[])[0]);
  if (!part || !('$ref' in part)) return part;
  const steps = String(part.$ref).split('/').slice(1);
  return steps.reduce<unknown>((parent, step) => (parent as Record<string, unknown>)[step], OPENAPI);
}

/** The named schemas that a schema refers to, directly or through others. */
export function schemasUsedBy(schema: unknown, used: Record<string, unknown> = {}): Record<string, unknown> {
  for (const [, name = ''] of JSON.stringify(schema).matchAll(/"#\/components\/schemas\/([^"/]+)/g)) {
    if (!(name in used)) schemasUsedBy((used[name] = OPENAPI.components?.schemas?.[name]), used);
  }
  return used;
}
