import type { OpenAPIV3 } from 'openapi-types';
import document from '../generated/openapi.json';
import type { Rules } from '../kit/rules';

export const OPENAPI = document as unknown as OpenAPIV3.Document;

export const EMPTY_OBJECT_SCHEMA = { type: 'object', additionalProperties: false };

/** The schema of an operation's body; undefined where the body is a file. */
export function bodySchema({ requestBody }: OpenAPIV3.OperationObject): object | undefined {
  return requestBody
    ? (requestBody as OpenAPIV3.RequestBodyObject).content['application/json']?.schema
    : EMPTY_OBJECT_SCHEMA;
}

function operationOfGame({ kind }: Rules, step: string): OpenAPIV3.OperationObject {
  return OPENAPI.paths[`/v1/games/${kind}/${step}`]?.post as OpenAPIV3.OperationObject;
}

/** The bodies that a game takes. */
export function schemasOf(rules: Rules): Record<'options' | 'move', object> {
  const of = (step: string) => bodySchema(operationOfGame(rules, step)) ?? {};
  return { options: of('new'), move: of(`{id}/${rules.verb}`) };
}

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
