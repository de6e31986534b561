import type { OpenAPIV3 } from 'openapi-types';
import type { Rules } from '../kit/rules';

export type Schema = OpenAPIV3.SchemaObject;
export type Operation = OpenAPIV3.OperationObject & { operationId: string };
export type Document = OpenAPIV3.Document & { components: { schemas: Record<string, Schema> } };

export function ref(name: string, section = 'schemas'): OpenAPIV3.ReferenceObject {
  return { $ref: `#/components/${section}/${name}` };
}

/** Follows a reference to the part of the document that it names. */
export function resolve<Part extends object>(document: Document, part: Part | OpenAPIV3.ReferenceObject): Part {
  if (!('$ref' in part)) return part;
  const steps = part.$ref.split('/').slice(1);
  return steps.reduce<unknown>((parent, step) => (parent as Record<string, unknown>)[step], document) as Part;
}

export function operationsOf(document: Document): { path: string; method: string; operation: Operation }[] {
  return Object.entries(document.paths).flatMap(([path, item]) =>
    Object.entries(item ?? {}).map(([method, operation]) => ({ path, method, operation: operation as Operation })),
  );
}

/** The name of the schema that a node refers to, if it does. */
export function nameIn(node: object): string | undefined {
  const { $ref } = node as { $ref?: unknown };
  return typeof $ref === 'string' ? /^#\/components\/schemas\/(.+)/.exec($ref)?.[1] : undefined;
}

/** "word-search" → "WordSearch": how the names of a game's schemas begin. */
export function prefixOf(kind: string): string {
  return kind.replace(/(?:^|-)(\w)/g, (_match, letter: string) => letter.toUpperCase());
}

export function lastSegmentOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function jsonBodyOf(operation: Operation | undefined): OpenAPIV3.MediaTypeObject {
  return (operation?.requestBody as OpenAPIV3.RequestBodyObject | undefined)?.content['application/json'] ?? {};
}

/** The kind that a path names, if it is of one game alone. */
export function kindInPath(path: string): string | undefined {
  return /^\/v1\/games\/([\w-]+)\//.exec(path)?.[1];
}

/** A game, with how the names of its schemas begin. */
export interface Described {
  rules: Rules;
  prefix: string;
}
