import type { JsonSchema } from '../../kit/schemas';
import { membersOf, taggedUnion } from '../../spec/tagged-union';
import { checkPieceCount } from '../../words/reader/limits';
import { checkFieldCount } from './field-count';

/** `curl -d` labels whatever it sends as a form, JSON included, so `express.urlencoded` would misread it. */
export function looksLikeForm(text: string): boolean {
  return !/^\s*[{[]/.test(text) && text.includes('=');
}

/** The JSON body that a form stands for. A value that does not suit its field stays text, for the schema to refuse. */
export function readForm(form: URLSearchParams, schema: JsonSchema): object {
  const all = shapesOf(schema, form).flatMap(({ properties = {} }) => Object.entries(properties));
  return Object.fromEntries(
    [...valuesByName(form)].map(([name, texts]) => {
      const fields = all.filter(([each]) => each === name).map(([, field]) => field);
      const list = fields.flatMap(alternativesOf).find(({ type }) => type === 'array');
      if (!list) return [name, texts.length === 1 ? valueOf(texts.join(), fields) : texts];
      // Given several times, each is one item, and so may hold a comma.
      const items = texts.length === 1 ? texts.join().split(',') : texts;
      checkPieceCount(items.length);
      return [name, items.map((text) => valueOf(text.trim(), [list.items ?? {}].flat()))];
    }),
  );
}

/** `getAll` would walk the whole form for each name. */
function valuesByName(form: URLSearchParams): Map<string, string[]> {
  // Only the words of a list can be so many.
  checkPieceCount(form.size);
  const given = new Map<string, string[]>();
  for (const [name, text] of form) {
    const texts = given.get(name) ?? [];
    texts.push(text);
    given.set(name, texts);
    checkFieldCount(given.size);
  }
  return given;
}

/** The objects that the form may stand for. */
function shapesOf(schema: JsonSchema, form: URLSearchParams): JsonSchema[] {
  const union = taggedUnion(schema);
  const named = union?.members.get(valueOf(form.get(union.tag) ?? '', [{ enum: [...union.members.keys()] }]));
  return named ? [named] : [schema, ...membersOf(schema)];
}

function alternativesOf(schema: JsonSchema): JsonSchema[] {
  const members = membersOf(schema);
  if (members.length > 0) return members.flatMap(alternativesOf);
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

function valueOf(text: string, fields: JsonSchema[]): unknown {
  const kinds = fields.flatMap(alternativesOf);
  const takes = (...types: string[]) => kinds.some(({ type }) => type === undefined || types.includes(String(type)));
  const choices = kinds.flatMap((kind) => ('const' in kind ? [kind.const] : (kind.enum ?? [])));
  const chosen = choices.filter((choice) => String(choice).toLowerCase() === text.toLowerCase());
  if (chosen.length > 0) return chosen.includes(text) ? text : chosen[0];
  if (text === 'null' && (takes('null') || kinds.some(({ nullable }) => nullable))) return null;
  if (kinds.some((kind) => kind.type === 'string' && !kind.enum && !('const' in kind))) return text;
  if (takes('integer', 'number') && /^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  return takes('boolean') && /^(true|false)$/.test(text) ? text === 'true' : text;
}
