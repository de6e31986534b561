import type { ErrorObject } from 'ajv';
import type { FieldError } from '../kit/refusal';
import type { JsonSchema } from '../kit/schemas';
import { membersOf } from './tagged-union';

const MAX_ECHO_LENGTH = 40;
/** Those that `expected` puts into words. For any other, Ajv's own words serve. */
const DESCRIBED = /^(type|enum|const|pattern|anyOf|oneOf|(min|max)(imum|Length|Items))$/;

/** Turns an error of Ajv's into one that names the field and says what it must be. */
export function fieldError(error: ErrorObject): FieldError {
  const schema = error.parentSchema as JsonSchema;
  const { missingProperty, additionalProperty } = error.params as Record<string, string | undefined>;
  const field = (missingProperty ?? additionalProperty)?.slice(0, MAX_ECHO_LENGTH);
  const escaped = field?.replaceAll('~', '~0').replaceAll('/', '~1');
  const pointer = escaped === undefined ? error.instancePath : `${error.instancePath}/${escaped}`;
  const name = pointer ? `\`${pointer.slice(1)}\`` : 'The body';

  if (missingProperty !== undefined) {
    const wanted = schema.properties?.[missingProperty];
    return { pointer, detail: `${name} is missing.${wanted ? ` It must be ${expected(wanted)}.` : ''}` };
  }
  if (additionalProperty !== undefined) {
    const known = fieldsOf(schema);
    return { pointer, detail: `${name} is unknown. ${known ? `Choose from: ${known}.` : 'Leave it out.'}` };
  }
  const must = DESCRIBED.test(error.keyword) ? `must be ${expected(schema)}` : (error.message ?? 'is not allowed');
  return { pointer, detail: `${name} ${must}.` };
}

export function expected(schema: JsonSchema): string {
  if ('const' in schema) return JSON.stringify(schema.const);
  if (schema.enum) return `one of ${schema.enum.map((value) => JSON.stringify(value)).join(', ')}`;
  const members = Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : membersOf(schema);
  if (members.length > 0) return members.map(expected).join(' or ');
  switch (schema.type) {
    case 'integer':
      return `a whole number${bounds(schema.minimum, schema.maximum)}`;
    case 'number':
      return `a number${bounds(schema.minimum, schema.maximum)}`;
    case 'string':
      return `text${bounds(schema.minLength, schema.maxLength, ' characters')}${schema.pattern ? ` that matches ${schema.pattern}` : ''}`;
    case 'array':
      return `a list${bounds(schema.minItems, schema.maxItems, ' items')}`;
    case 'boolean':
      return 'true or false';
    case 'null':
      return 'null';
    default:
      return `a JSON object (fields: ${fieldsOf(schema) || 'none'})`;
  }
}

function bounds(least: number | undefined, most: number | undefined, unit = ''): string {
  if (least === undefined) return most === undefined ? '' : ` of at most ${most}${unit}`;
  if (most === undefined) return ` of ${least} or more${unit}`;
  return ` ${unit ? 'of' : 'from'} ${least} to ${most}${unit}`;
}

function fieldsOf(schema: JsonSchema): string {
  return Object.keys(schema.properties ?? {}).join(', ');
}
