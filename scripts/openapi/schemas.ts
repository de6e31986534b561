import type { OpenAPIV3 } from 'openapi-types';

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

/** Every object in a piece of JSON. */
function nodesIn(json: unknown): Record<string, unknown>[] {
  if (typeof json !== 'object' || json === null) return [];
  return [json as Record<string, unknown>, ...Object.values(json).flatMap(nodesIn)];
}

/** The name of the schema that a node refers to, if it does. */
export function nameIn(node: object): string | undefined {
  const { $ref } = node as { $ref?: unknown };
  return typeof $ref === 'string' ? /^#\/components\/schemas\/(.+)/.exec($ref)?.[1] : undefined;
}

/** The schemas that a part of the document uses, directly or not. */
function usedBy(document: Document, part: unknown, used = new Set<string>()): Set<string> {
  for (const name of nodesIn(part).flatMap((node) => nameIn(node) ?? [])) {
    if (!used.has(name)) usedBy(document, document.components.schemas[name], used.add(name));
  }
  return used;
}

/** Turns what tsoa writes into valid OpenAPI 3.0 that reads well. Schemas that nothing uses are dropped. */
export function tidySchemas(document: Document): void {
  const { schemas } = document.components;
  for (const node of nodesIn(document)) {
    // `nullable` cannot loosen a reference, so the schema gets a twin that allows null.
    const base = node.nullable && Array.isArray(node.allOf) ? nameIn(node.allOf[0] as object) : undefined;
    if (base !== undefined) {
      const { enum: values, ...rest } = schemas[base] ?? {};
      schemas[`${base}OrNull`] = { ...rest, nullable: true, enum: values && [...(values as unknown[]), null] };
      delete node.nullable;
      delete node.allOf;
      Object.assign(node, ref(`${base}OrNull`));
    }
    // Whatever stands beside a $ref is ignored.
    if (node.$ref && node.description) {
      node.allOf = [{ $ref: node.$ref }];
      delete node.$ref;
    }
    if (node.nullable === false) delete node.nullable;
  }

  const used = usedBy(document, [document.paths, document.components.parameters, document.components.responses]);
  const requests = operationsOf(document).map(({ operation }) => operation.requestBody);
  const inRequests = usedBy(document, requests);
  const kept = Object.entries(schemas).filter(([name]) => used.has(name));
  // An answer may gain fields in a later release, so only requests are closed to unknown ones.
  for (const [name, schema] of kept) if (!inRequests.has(name)) delete schema.additionalProperties;
  document.components.schemas = Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1)));
}
