import { nameIn, operationsOf, ref, type Document } from './document';

/** Every object in a piece of JSON. */
function nodesIn(json: unknown): Record<string, unknown>[] {
  if (typeof json !== 'object' || json === null) return [];
  return [json as Record<string, unknown>, ...Object.values(json).flatMap(nodesIn)];
}

/** The schemas that a part of the document uses, directly or not. */
function usedBy(document: Document, part: unknown, used = new Set<string>()): Set<string> {
  for (const name of nodesIn(part).flatMap((node) => nameIn(node) ?? [])) {
    if (!used.has(name)) usedBy(document, document.components.schemas[name], used.add(name));
  }
  return used;
}

/** Turns what tsoa writes into valid OpenAPI 3.0 that reads well. What nothing uses is dropped. */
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
  const shown = JSON.stringify([document.paths, document.components.responses]);
  const examples = Object.entries(document.components.examples ?? {});
  document.components.examples = Object.fromEntries(examples.filter(([name]) => shown.includes(`/examples/${name}"`)));
  document.components.schemas = Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1)));
}
