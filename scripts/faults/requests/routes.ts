import Ajv from 'ajv';
import type { OpenAPIV3 } from 'openapi-types';
import { isRoute } from '../../../src/spec/each-kind';
import { resolve, type Document, type Schema } from '../../../src/spec/document';

/** What the OpenAPI document says of one operation. */
export interface Route {
  method: string;
  template: string;
  /** Every method that its path takes. */
  methods: string[];
  /** The names of its parameters, in lower case. */
  parameters: string[];
  /** Whether it refuses a request that has no credential. */
  needsCredential: boolean;
  /** Whether it makes something and takes an Idempotency-Key. */
  isCreation: boolean;
  /** Whether a repeat with its Idempotency-Key reveals a token, so that the key has a minimum length. */
  guardsSecret: boolean;
  example: unknown;
  /** The fields of its JSON body, and those among them that take text. */
  fields: string[];
  textFields: string[];
  /** Whether a JSON body fits its schema. Null where it takes none. */
  accepts: ((body: unknown) => boolean) | null;
}

function exampleOf({ example, examples = {} }: OpenAPIV3.MediaTypeObject = {}): unknown {
  return example ?? (Object.values(examples)[0] as OpenAPIV3.ExampleObject | undefined)?.value;
}

export function routesOf(document: Document): Route[] {
  const ajv = new Ajv({ strict: false, validateFormats: false });

  function fieldsOf({ properties = {}, oneOf = [], anyOf = [] }: Schema): [string, Schema][] {
    const own = Object.entries(properties).map(([name, field]): [string, Schema] => [name, resolve(document, field)]);
    return [...own, ...[...oneOf, ...anyOf].flatMap((member) => fieldsOf(resolve(document, member)))];
  }

  return Object.entries(document.paths).flatMap(([template, item]) => {
    const operations = Object.entries(item as Record<string, OpenAPIV3.OperationObject>);
    const routes = operations.filter(([, operation]) => isRoute(operation));
    return routes.map(([method, { parameters = [], requestBody, security = [] }]): Route => {
      const content = requestBody ? resolve(document, requestBody).content : {};
      const schema = content['application/json']?.schema;
      const fields = schema ? fieldsOf(resolve(document, schema)) : [];
      return {
        method: method.toUpperCase(),
        template,
        methods: operations.map(([each]) => each.toUpperCase()),
        parameters: parameters.map((parameter) => resolve(document, parameter).name.toLowerCase()),
        needsCredential: security.length > 0 && security.every((schemes) => Object.keys(schemes).length > 0),
        isCreation: parameters.some((parameter) => '$ref' in parameter && parameter.$ref.endsWith('/CreationKey')),
        guardsSecret: parameters.some((each) => '$ref' in each && /\/(Creation|Renewal)Key$/.test(each.$ref)),
        example: exampleOf(Object.values(content)[0]),
        fields: fields.map(([name]) => name),
        textFields: fields.filter(([, { type }]) => type === 'string' || type === 'array').map(([name]) => name),
        accepts: schema ? ajv.compile({ ...schema, components: document.components }) : null,
      };
    });
  });
}
