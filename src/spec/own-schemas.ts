import type { Rules } from '../kit/rules';
import type { JsonSchema, JsonSchemas } from '../kit/schemas';
import { operationsOf, prefixOf, ref, type Described, type Document, type Schema } from './document';
import { ownOperationId } from './each-kind';

const SUFFIXES = ['Game', 'Move', 'View', 'Options', 'PlayedMove', 'Hint', 'History', 'AnswerKey'];

/** Adds the schemas that a controller would declare, for a game from a module. */
export function addOwnSchemas(document: Document, rules: Rules, own: Record<keyof JsonSchemas, Schema>): Described {
  const { schemas } = document.components;
  const prefix = freePrefix(document, prefixOf(rules.kind));
  const move = ref(`${prefix}Move`);
  function extend(name: string, general: string, properties: Record<string, object>, ...required: string[]): void {
    const base = structuredClone(schemas[general] ?? {});
    const fields = { ...base.properties, ...properties };
    schemas[name] = { ...base, properties: fields, required: base.required && [...base.required, ...required] };
  }

  const { legalMoves, lastMoves } = schemas.AnyGame?.properties ?? {};
  const orNull = { type: 'object', nullable: true, description: 'What a tap on it plays.' };
  const cell = {
    type: 'object',
    properties: { text: { type: 'string' }, label: { type: 'string', nullable: true }, move: orNull },
    required: ['text', 'label', 'move'],
  };
  schemas[`${prefix}Move`] = own.move;
  schemas[`${prefix}View`] = own.view;
  schemas[`${prefix}Options`] = { type: 'object', properties: own.options.properties, additionalProperties: true };
  extend(`New${prefix}`, 'AnyNewGame', own.options.properties ?? {});
  extend(`${prefix}PlayedMove`, 'AnyPlayedMove', { move });
  const fields = {
    kind: { type: 'string', enum: [rules.kind] },
    view: ref(`${prefix}View`),
    options: ref(`${prefix}Options`),
    legalMoves: { ...legalMoves, items: move },
    lastMoves: { ...lastMoves, items: ref(`${prefix}PlayedMove`) },
    grid: {
      description: 'The board, as rows of squares. Null if the game has none.',
      type: 'array',
      nullable: true,
      items: { type: 'array', items: cell },
    },
  };
  extend(`${prefix}Game`, 'AnyGame', fields, 'grid');
  return { rules, prefix };
}

/** A kind such as `guest` would take the name of another schema or operation. */
function freePrefix(document: Document, prefix: string): string {
  const ids = operationsOf(document).map(({ operation }) => operation.operationId);
  const names = [`New${prefix}`, `New${prefix}Challenge`, ...SUFFIXES.map((suffix) => prefix + suffix)];
  const isTaken =
    names.some((name) => name in document.components.schemas) ||
    ['newGame', 'getGame', 'joinGame'].some((id) => ids.includes(ownOperationId(id, prefix)));
  return isTaken ? freePrefix(document, `Own${prefix}`) : prefix;
}

const SAME_IN_OPENAPI =
  /^(title|description|default|format|enum|pattern|multipleOf|required|uniqueItems|nullable|(min|max)(imum|Length|Items|Properties))$/;

/** OpenAPI 3.0 has an older JSON Schema of its own. What it cannot say is left out, but requests are still held to it. */
export function asOpenApi(schema: JsonSchema | boolean): Schema {
  if (typeof schema === 'boolean') return {};
  const { type = [], properties, items, additionalProperties: others, exclusiveMinimum, exclusiveMaximum } = schema;
  const result: JsonSchema = Object.fromEntries(Object.entries(schema).filter(([name]) => SAME_IN_OPENAPI.test(name)));
  const types = [type].flat().filter((each) => each !== 'null');
  if (types.length === 1) result.type = types[0];
  if ([type].flat().includes('null') && types.length <= 1) {
    Object.assign(result, { nullable: true }, types.length === 0 && { type: 'string', enum: [null] });
  }
  if ('const' in schema) result.enum = [schema.const];
  if (typeof exclusiveMinimum === 'number')
    Object.assign(result, { minimum: exclusiveMinimum, exclusiveMinimum: true });
  if (typeof exclusiveMaximum === 'number')
    Object.assign(result, { maximum: exclusiveMaximum, exclusiveMaximum: true });
  const within = (each: JsonSchema) => asOpenApi(each) as JsonSchema;
  if (result.type === 'array') result.items = Array.isArray(items) ? { anyOf: items.map(within) } : within(items ?? {});
  if (properties) {
    result.properties = Object.fromEntries(Object.entries(properties).map(([name, each]) => [name, within(each)]));
  }
  if (others !== undefined) result.additionalProperties = others && within(others as JsonSchema);
  for (const union of ['anyOf', 'oneOf', 'allOf']) {
    if (schema[union]) result[union] = (schema[union] as JsonSchema[]).map(within);
  }
  return result as Schema;
}
