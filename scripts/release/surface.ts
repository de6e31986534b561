import type { OpenAPIV3 } from 'openapi-types';
import { textFormsOf } from '../openapi/headers';
import { operationsOf, resolve, type Document, type Operation, type Schema } from '../../src/spec/document';

/**
 * Places, each a path of steps with spaces between, and the traits of what is there: a type, `required`, `nullable`,
 * `=value` for each value of an enum, `~keyword:value` for each constraint, and `#Name` for all that a named schema has.
 */
export type Outline = Record<string, string[]>;

/** What a client can rely on: an OpenAPI document without its prose and examples. */
export interface Surface {
  operations: Record<string, Outline>;
  schemas: Record<string, Outline>;
  /** Absent from the surface frozen for 1.0.0, which records none. */
  hasConstraints?: true;
}

/** The step into a union that has no discriminator. Each trait there names one member. */
export const ANY_MEMBER = '(any)';

/** The keywords whose value limits what is valid. */
const CONSTRAINTS = [
  'minimum',
  'maximum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'minProperties',
  'maxProperties',
  'multipleOf',
  'uniqueItems',
  'pattern',
  'format',
] as const;

/** The constraint of an object that takes no fields but its own. */
export const CLOSED = '~additionalProperties:false';

interface Source {
  document: Document;
  /** Gathers the members of unions that are written in place, which have no name in the document. */
  unnamed: Record<string, Outline>;
}

type Place = [path: string, traits: string[]];
type Referable<Part> = Part | OpenAPIV3.ReferenceObject;

export function surfaceOf(document: Document): Surface {
  const source: Source = { document, unnamed: {} };
  const operations = operationsOf(document).map(({ method, path, operation }): [string, Outline] => [
    `${method.toUpperCase()} ${path}`,
    outlineOf([...requestPlaces(source, operation), ...answerPlaces(source, operation)]),
  ]);
  const schemas = Object.entries(document.components.schemas).map(([name, schema]): [string, Outline] => [
    name,
    outlineOf(schemaPlaces(source, '', schema)),
  ]);
  return {
    operations: Object.fromEntries(operations),
    schemas: { ...Object.fromEntries(schemas), ...source.unnamed },
    hasConstraints: true,
  };
}

export function pathOf(...steps: string[]): string {
  return steps.filter(Boolean).join(' ');
}

function outlineOf(places: Place[]): Outline {
  const outline = new Map<string, string[]>();
  for (const [path, traits] of places) outline.set(path, [...(outline.get(path) ?? []), ...traits]);
  return Object.fromEntries(outline);
}

function requestPlaces(source: Source, { parameters = [], requestBody, security = [] }: Operation): Place[] {
  const places = parameters.flatMap((each) => {
    const { in: location, name, schema, required } = resolve(source.document, each);
    return schemaPlaces(source, `request ${location}:${name}`, schema, required);
  });
  if (requestBody) {
    const { required, content } = resolve(source.document, requestBody);
    places.push(['request body', required ? ['required'] : []], ...contentPlaces(source, 'request body', content));
  }
  if (security.length > 0) {
    places.push(['request token', security.every((way) => Object.keys(way).length > 0) ? ['required'] : []]);
  }
  return places;
}

function answerPlaces(source: Source, { responses }: Operation): Place[] {
  return Object.entries(responses).flatMap(([status, response]): Place[] => {
    const answer = resolve(source.document, response);
    const { headers = {}, content } = answer;
    const path = `answer ${status}`;
    const headerPlaces = Object.keys(headers).map((name): Place => [`${path} header:${name}`, []]);
    const textPlaces = textFormsOf(answer).map((type): Place => [pathOf(path, type), ['string']]);
    if (!content) return [...headerPlaces, [path, []]];
    return [...headerPlaces, ...contentPlaces(source, path, content), ...textPlaces];
  });
}

function contentPlaces(source: Source, path: string, content: Record<string, OpenAPIV3.MediaTypeObject>): Place[] {
  return Object.entries(content).flatMap(([type, { schema }]) => schemaPlaces(source, pathOf(path, type), schema));
}

function schemaPlaces(source: Source, path: string, schema: Referable<Schema> = {}, required = false): Place[] {
  const traits = required ? ['required'] : [];
  if ('$ref' in schema) return [[path, [...traits, `#${lastStep(schema.$ref)}`]]];

  if (schema.type) traits.push(schema.type);
  if (schema.nullable) traits.push('nullable');
  for (const value of schema.enum ?? []) if (value !== null) traits.push(`=${String(value)}`);
  const fields = new Set([...Object.keys(schema.properties ?? {}), ...(schema.required ?? [])]);
  return [
    [path, [...traits, ...constraintsOf(schema)]],
    ...(schema.allOf ?? []).flatMap((part) => schemaPlaces(source, path, part)),
    ...membersOf(source, schema).map(([step, name]): Place => [pathOf(path, step), [`#${name}`]]),
    ...(typeof schema.additionalProperties === 'object'
      ? schemaPlaces(source, pathOf(path, '{}'), schema.additionalProperties)
      : []),
    ...('items' in schema ? schemaPlaces(source, pathOf(path, '[]'), schema.items) : []),
    ...[...fields].flatMap((name) =>
      schemaPlaces(source, pathOf(path, name), schema.properties?.[name], schema.required?.includes(name)),
    ),
  ];
}

function constraintsOf(schema: Schema): string[] {
  const constraints = CONSTRAINTS.flatMap((keyword) => {
    const value = schema[keyword];
    const limitsNothing = value === undefined || value === false || (value === 0 && /^min[A-Z]/.test(keyword));
    return limitsNothing ? [] : `~${keyword}:${String(value)}`;
  });
  if (schema.exclusiveMinimum) constraints.push(`~exclusiveMinimum:${String(schema.minimum)}`);
  if (schema.exclusiveMaximum) constraints.push(`~exclusiveMaximum:${String(schema.maximum)}`);
  if (schema.additionalProperties === false) constraints.push(CLOSED);
  return constraints;
}

function membersOf(source: Source, { discriminator, oneOf, anyOf }: Schema): [step: string, name: string][] {
  if (!discriminator?.mapping) return (oneOf ?? anyOf ?? []).map((member) => [ANY_MEMBER, nameOf(source, member)]);
  return Object.entries(discriminator.mapping).map(([value, $ref]) => [`(${value})`, lastStep($ref)]);
}

/** A member written in place is named by its content, so that it keeps its name when the union is reordered. */
function nameOf(source: Source, member: Referable<Schema>): string {
  if ('$ref' in member) return lastStep(member.$ref);
  const outline = outlineOf(schemaPlaces(source, '', member));
  const name = JSON.stringify(outline);
  source.unnamed[name] = outline;
  return name;
}

function lastStep($ref: string): string {
  return $ref.slice($ref.lastIndexOf('/') + 1);
}
