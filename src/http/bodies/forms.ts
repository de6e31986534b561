import type { OpenAPIV3 } from 'openapi-types';
import { resolve } from '../../spec/openapi';

type Schema = OpenAPIV3.SchemaObject;

/** `curl -d` labels whatever it sends as a form, JSON included, so `express.urlencoded` would misread it. */
export function looksLikeForm(text: string): boolean {
  return !/^\s*[{[]/.test(text) && text.includes('=');
}

/** The JSON body that a form stands for. A value that does not suit its field stays text, for the schema to refuse. */
export function readForm(form: URLSearchParams, schema: object): object {
  const fields = fieldsOf(resolve(schema) as Schema, form);
  return Object.fromEntries(
    [...new Set(form.keys())].map((name) => {
      const field = Object.hasOwn(fields, name) ? (resolve(fields[name]) as Schema) : {};
      const texts = form.getAll(name);
      if (field.type !== 'array') return [name, texts.length === 1 ? valueOf(texts.join(), field) : texts];
      // Given several times, each is one item, and so may hold a comma.
      const items = texts.length === 1 ? texts.join().split(',') : texts;
      return [name, items.map((text) => valueOf(text.trim(), resolve(field.items) as Schema))];
    }),
  );
}

function fieldsOf({ properties, discriminator }: Schema, form: URLSearchParams): Required<Schema>['properties'] {
  const member = Object.entries(discriminator?.mapping ?? {}).find(
    ([tag]) => tag === form.get(discriminator?.propertyName ?? '')?.toLowerCase(),
  );
  return (member ? (resolve({ $ref: member[1] }) as Schema).properties : properties) ?? {};
}

function valueOf(text: string, { type, nullable, enum: choices }: Schema): unknown {
  if (nullable && text === 'null') return null;
  if (type === 'integer' && /^-?\d+$/.test(text)) return Number(text);
  if (type === 'boolean' && /^(true|false)$/.test(text)) return text === 'true';
  return choices?.find((choice) => String(choice).toLowerCase() === text.toLowerCase()) ?? text;
}
