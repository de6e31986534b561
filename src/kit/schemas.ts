import { isObject } from './json';
import { NOT_UNDERSTOOD, Refusal } from './refusal';

/** JSON Schema, as of draft 7. */
export interface JsonSchema {
  type?: string | string[];
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  items?: JsonSchema | JsonSchema[];
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  [keyword: string]: unknown;
}

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[];
}

type Verdict = { readonly value?: unknown; readonly issues?: readonly Issue[] };

/** A library's schema, such as zod's, that follows standardschema.dev. */
export interface StandardSchema<Value> {
  readonly '~standard': {
    readonly types?: { readonly output: Value };
    readonly jsonSchema: Record<'input' | 'output', (options: { target: 'draft-07' }) => Record<string, unknown>>;
    readonly validate?: (value: unknown) => Verdict | Promise<Verdict>;
  };
}

export type Schema<Value> = StandardSchema<Value> | { '~standard'?: undefined; [keyword: string]: unknown };

export interface Schemas<Move, Options, View> {
  move: Schema<Move>;
  /** An object, each of whose fields is optional or has a default. */
  options?: Schema<Options>;
  view?: Schema<View>;
}

export type JsonSchemas = Record<'move' | 'options' | 'view', JsonSchema>;

export function jsonSchemasOf({ move, options = {}, view = {} }: Schemas<unknown, unknown, unknown>): JsonSchemas {
  const { properties = {}, required = [], ...rest } = jsonSchemaOf(options, 'input');
  const needed = required.filter((name) => properties[name]?.default === undefined);
  return {
    move: closed(jsonSchemaOf(move, 'input')),
    options: closed({ ...rest, properties, ...(needed.length > 0 && { required: needed }) }),
    view: jsonSchemaOf(view, 'output'),
  };
}

function jsonSchemaOf(schema: Schema<unknown>, side: 'input' | 'output'): JsonSchema {
  const standard = schema['~standard'];
  if (standard && !('jsonSchema' in standard)) {
    throw new TypeError('A schema must be JSON Schema, or be able to give one, as those of zod 4.2 and later can');
  }
  const whole = (standard?.jsonSchema[side]({ target: 'draft-07' }) ?? schema) as JsonSchema;
  const keywords = Object.entries(whole).filter(([keyword]) => !/^(\$schema|\$id|\$defs|definitions)$/.test(keyword));
  return { type: 'object', ...inlined(Object.fromEntries(keywords), whole) };
}

/** Unknown fields are refused, unless the schema itself says what becomes of them. */
function closed(schema: JsonSchema): JsonSchema {
  const union = schema.oneOf ? 'oneOf' : 'anyOf';
  const members = schema[union];
  if (schema.allOf ?? (schema.properties && members?.some(({ properties }) => properties))) return schema;
  if (schema.properties) return { additionalProperties: false, ...schema };
  return members ? { ...schema, [union]: members.map(closed) } : schema;
}

/** A copy with what each reference names in its place. Where a schema holds itself, anything is let through. */
export function inlined<Part>(part: Part, root: object, within: string[] = []): Part {
  if (Array.isArray(part)) return part.map((each: unknown) => inlined(each, root, within)) as Part;
  if (!isObject(part)) return part;
  const { $ref, ...beside } = part as Record<string, unknown>;
  if (typeof $ref !== 'string') {
    const copy = Object.fromEntries(Object.entries(part).map(([name, each]) => [name, inlined(each, root, within)]));
    // This is how a reference is given a description.
    const { allOf, ...rest } = copy;
    return (Array.isArray(allOf) && allOf.length === 1 ? { ...(allOf[0] as object), ...rest } : copy) as Part;
  }
  if ($ref === '#' || within.includes($ref)) return beside as Part;
  const steps = $ref.split('/').slice(1);
  const named = steps.reduce<unknown>((parent, step) => (isObject(parent) ? parent[step] : undefined), root);
  if (!$ref.startsWith('#/') || !isObject(named)) throw new TypeError(`The schema has no ${$ref}`);
  return inlined({ ...named, ...beside }, root, [...within, $ref]) as Part;
}

/** The fields that the schema names, each with its default if it is missing. */
export function withDefaults({ properties = {} }: JsonSchema, value: object): object {
  const fields = Object.entries(properties).map(([name, field]): [string, unknown] => {
    const given = Object.hasOwn(value, name) ? (value as Record<string, unknown>)[name] : undefined;
    const each = given === undefined ? structuredClone(field.default) : given;
    return [name, isObject(each) ? { ...each, ...withDefaults(field, each) } : each];
  });
  return Object.fromEntries(fields.filter(([, each]) => each !== undefined));
}

/** Lets a library's schema check what JSON Schema cannot say. */
export function parsedBy(schema: Schema<unknown> | undefined, value: object): object {
  const verdict = schema?.['~standard']?.validate?.(value) ?? { value };
  if ('then' in verdict) throw new TypeError('A schema must not be async');
  if (!verdict.issues) return verdict.value as object;
  const errors = verdict.issues.map(({ message, path = [] }) => ({
    pointer: path.map((step) => `/${String(typeof step === 'object' ? step.key : step)}`).join(''),
    detail: message,
  }));
  throw new Refusal('invalid-request', NOT_UNDERSTOOD, { detail: errors.map(({ detail }) => detail), errors });
}
