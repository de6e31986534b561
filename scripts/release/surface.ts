import type { OpenAPIV3 } from 'openapi-types';
import { operationsOf, type Document, type Operation, type Schema } from '../openapi/schemas';

/**
 * Places, each a path of steps with spaces between, and the traits of what is there: a type, `required`, `nullable`,
 * `=value` for each value of an enum, and `#Name` for all that a named schema has.
 */
export type Outline = Record<string, string[]>;

/** What a client can rely on: an OpenAPI document without its prose and examples. */
export interface Surface {
  operations: Record<string, Outline>;
  schemas: Record<string, Outline>;
}

/** The step into a union that has no discriminator. Its members share their places. */
export const ANY_MEMBER = '(any)';

type Place = [path: string, traits: string[]];
type Referable<Part> = Part | OpenAPIV3.ReferenceObject;

export function surfaceOf(document: Document): Surface {
  const operations = operationsOf(document).map(({ method, path, operation }): [string, Outline] => [
    `${method.toUpperCase()} ${path}`,
    outlineOf([...requestPlaces(document, operation), ...answerPlaces(document, operation)]),
  ]);
  const schemas = Object.entries(document.components.schemas).map(([name, schema]): [string, Outline] => [
    name,
    outlineOf(schemaPlaces('', schema)),
  ]);
  return { operations: Object.fromEntries(operations), schemas: Object.fromEntries(schemas) };
}

export function pathOf(...steps: string[]): string {
  return steps.filter(Boolean).join(' ');
}

function outlineOf(places: Place[]): Outline {
  const outline = new Map<string, string[]>();
  for (const [path, traits] of places) outline.set(path, [...(outline.get(path) ?? []), ...traits]);
  return Object.fromEntries(outline);
}

function requestPlaces(document: Document, { parameters = [], requestBody, security = [] }: Operation): Place[] {
  const places = parameters.flatMap((each) => {
    const { in: location, name, schema, required } = resolve(document, each);
    return schemaPlaces(`request ${location}:${name}`, schema, required);
  });
  if (requestBody) {
    const { required, content } = resolve(document, requestBody);
    places.push(['request body', required ? ['required'] : []], ...contentPlaces('request body', content));
  }
  if (security.length > 0) {
    places.push(['request token', security.every((way) => Object.keys(way).length > 0) ? ['required'] : []]);
  }
  return places;
}

function answerPlaces(document: Document, { responses }: Operation): Place[] {
  return Object.entries(responses).flatMap(([status, response]): Place[] => {
    const { headers = {}, content } = resolve(document, response);
    const path = `answer ${status}`;
    const headerPlaces = Object.keys(headers).map((name): Place => [`${path} header:${name}`, []]);
    return content ? [...headerPlaces, ...contentPlaces(path, content)] : [...headerPlaces, [path, []]];
  });
}

function contentPlaces(path: string, content: Record<string, OpenAPIV3.MediaTypeObject>): Place[] {
  return Object.entries(content).flatMap(([type, { schema }]) => schemaPlaces(pathOf(path, type), schema));
}

function schemaPlaces(path: string, schema: Referable<Schema> = {}, required = false): Place[] {
  const traits = required ? ['required'] : [];
  if ('$ref' in schema) return [[path, [...traits, `#${lastStep(schema.$ref)}`]]];

  if (schema.type) traits.push(schema.type);
  if (schema.nullable) traits.push('nullable');
  for (const value of schema.enum ?? []) if (value !== null) traits.push(`=${String(value)}`);
  return [
    [path, traits],
    ...(schema.allOf ?? []).flatMap((part) => schemaPlaces(path, part)),
    ...membersOf(schema).flatMap(([step, member]) => schemaPlaces(pathOf(path, step), member)),
    ...('items' in schema ? schemaPlaces(pathOf(path, '[]'), schema.items) : []),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, field]) =>
      schemaPlaces(pathOf(path, name), field, schema.required?.includes(name)),
    ),
  ];
}

function membersOf({ discriminator, oneOf, anyOf }: Schema): [step: string, member: Referable<Schema>][] {
  if (!discriminator?.mapping) return (oneOf ?? anyOf ?? []).map((member) => [ANY_MEMBER, member]);
  return Object.entries(discriminator.mapping).map(([value, $ref]) => [`(${value})`, { $ref }]);
}

function resolve<Part extends object>(document: Document, part: Referable<Part>): Part {
  if (!('$ref' in part)) return part;
  const steps = part.$ref.split('/').slice(1);
  return steps.reduce<unknown>((parent, step) => (parent as Record<string, unknown>)[step], document) as Part;
}

function lastStep($ref: string): string {
  return $ref.slice($ref.lastIndexOf('/') + 1);
}
