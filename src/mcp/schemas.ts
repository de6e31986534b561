import type { JsonSchema } from '../kit/schemas';
import { expected } from '../spec/field-errors';
import { membersOf } from '../spec/tagged-union';

/** What each field takes and means, by its name. */
export function fieldsOf(schema: JsonSchema): Record<string, string> {
  const fields: Record<string, string> = {};
  for (const [name, field] of [schema, ...membersOf(schema)].flatMap((each) => Object.entries(each.properties ?? {}))) {
    const known = Object.hasOwn(fields, name) && fields[name] !== describe(field) ? `${fields[name] ?? ''} Or ` : '';
    fields[name] = known + describe(field);
  }
  return fields;
}

function describe(field: JsonSchema): string {
  const { items, description = '' } = field;
  const each = items && !Array.isArray(items) ? `, each ${expected(items)}` : '';
  return `${expected(field)}${each}. ${description.replace(/\s+/g, ' ')}`.trimEnd();
}
