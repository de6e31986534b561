import type { JsonSchema } from '../kit/schemas';

export function membersOf({ oneOf, anyOf }: JsonSchema): JsonSchema[] {
  return oneOf ?? anyOf ?? [];
}

/** A union of objects that one field tells apart, with its members by that field's value. Null for any other schema. */
export function taggedUnion(schema: JsonSchema): { tag: string; members: Map<unknown, JsonSchema> } | null {
  const all = schema.properties ? [] : membersOf(schema);
  for (const tag of Object.keys(all[0]?.properties ?? {})) {
    const members = new Map(all.map((member) => [onlyValueOf(member, tag), member]));
    if (members.size === all.length && !members.has(undefined)) return { tag, members };
  }
  return null;
}

function onlyValueOf({ properties, required }: JsonSchema, name: string): unknown {
  const field = required?.includes(name) ? properties?.[name] : undefined;
  return field?.const ?? (field?.enum?.length === 1 ? field.enum[0] : undefined);
}
