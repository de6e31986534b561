import type { ErrorObject } from 'ajv';
import type { OpenAPIV3 } from 'openapi-types';
import type { FieldError } from '../kit/refusal';
import { resolve } from './openapi';

const MAX_ECHO_LENGTH = 40;

/** Turns an error of Ajv's into one that names the field and says what it must be. */
export function fieldError(error: ErrorObject): FieldError {
  const schema = error.parentSchema as OpenAPIV3.SchemaObject;
  const { missingProperty, additionalProperty } = error.params as Record<string, string | undefined>;
  const field = (missingProperty ?? additionalProperty)?.slice(0, MAX_ECHO_LENGTH);
  const escaped = field?.replaceAll('~', '~0').replaceAll('/', '~1');
  const pointer = escaped === undefined ? error.instancePath : `${error.instancePath}/${escaped}`;
  const name = pointer ? `\`${pointer.slice(1)}\`` : 'The body';

  if (missingProperty !== undefined) {
    const wanted = resolve(schema.properties?.[missingProperty]) as OpenAPIV3.SchemaObject;
    return { pointer, detail: `${name} is missing. It must be ${expected(wanted)}.` };
  }
  if (additionalProperty !== undefined) {
    const known = fieldsOf(schema);
    return { pointer, detail: `${name} is unknown. ${known ? `Choose from: ${known}.` : 'Leave it out.'}` };
  }
  return { pointer, detail: `${name} must be ${expected(schema)}.` };
}

export function expected(schema: OpenAPIV3.SchemaObject): string {
  if (schema.enum) return `one of ${schema.enum.map((value) => JSON.stringify(value)).join(', ')}`;
  if (schema.anyOf) return schema.anyOf.map((each) => expected(resolve(each) as OpenAPIV3.SchemaObject)).join(' or ');
  switch (schema.type) {
    case 'integer':
      return `a whole number${bounds(schema.minimum, schema.maximum)}`;
    case 'number':
      return 'a number';
    case 'string':
      return `text${bounds(schema.minLength, schema.maxLength, ' characters')}${schema.pattern ? ` that matches ${schema.pattern}` : ''}`;
    case 'array':
      return `a list${bounds(schema.minItems, schema.maxItems, ' items')}`;
    case 'boolean':
      return 'true or false';
    default:
      return `a JSON object (fields: ${fieldsOf(schema) || 'none'})`;
  }
}

function bounds(least: number | undefined, most: number | undefined, unit = ''): string {
  if (least === undefined) return most === undefined ? '' : ` of at most ${most}${unit}`;
  if (most === undefined) return ` of ${least} or more${unit}`;
  return ` ${unit ? 'of' : 'from'} ${least} to ${most}${unit}`;
}

function fieldsOf(schema: OpenAPIV3.SchemaObject): string {
  return Object.keys(schema.properties ?? {}).join(', ');
}
