import { range } from '../kit/arrays';
import type { Random } from '../kit/random';
import type { JsonSchema } from '../kit/schemas';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('');
/** How far a value may go beyond its minimum, where it has no maximum or a distant one. */
const SPAN = { number: 1000, length: 8 };

/** A random value of the schema's type and range. Other keywords are passed over, so the schema may still refuse it. */
export function sampleOf(schema: JsonSchema, random: Random): unknown {
  const { type = 'string', properties = {}, required = [], items = {} } = schema;
  const between = (least: number, most: number, span: number) => least + random.below(Math.min(most - least, span) + 1);
  const members = schema.oneOf ?? schema.anyOf;
  if (members) return sampleOf({ ...schema, oneOf: undefined, anyOf: undefined, ...random.pick(members) }, random);
  if ('const' in schema) return schema.const;
  if (schema.enum) return random.pick(schema.enum);
  switch (random.pick([type].flat())) {
    case 'object': {
      const fields = Object.entries(properties).filter(([name]) => required.includes(name) || random.below(2) === 0);
      return Object.fromEntries(fields.map(([name, field]) => [name, sampleOf(field, random)]));
    }
    case 'array':
      if (Array.isArray(items)) return items.map((item) => sampleOf(item, random));
      return range(between(schema.minItems ?? 0, schema.maxItems ?? Infinity, SPAN.length)).map(() =>
        sampleOf(items, random),
      );
    case 'integer':
    case 'number': {
      const most = Math.floor(schema.maximum ?? Infinity);
      // zod gives every whole number the safe range as its bounds.
      const least = Math.ceil(schema.minimum ?? -Infinity) > -1e9 ? Math.ceil(schema.minimum ?? 0) : Math.min(0, most);
      return least > most ? schema.minimum : between(least, most, SPAN.number);
    }
    case 'string':
      return range(between(schema.minLength ?? 1, schema.maxLength ?? Infinity, SPAN.length))
        .map(() => random.pick(LETTERS))
        .join('');
    case 'boolean':
      return random.below(2) === 0;
    default:
      return null;
  }
}
