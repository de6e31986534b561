import Ajv, { type ValidateFunction } from 'ajv';
import type { Request } from 'express';
import type { OpenAPIV3 } from 'openapi-types';
import { invalidField, Refusal, type FieldError } from '../refusal';
import { fieldError } from './field-errors';
import { OPENAPI, resolve } from './openapi';

const MOST_ERRORS = 10;
const NOTHING = { type: 'object', additionalProperties: false };

/** A request's values, checked against its operation in the OpenAPI document. */
export interface Input {
  path: Record<string, unknown>;
  query: Record<string, unknown>;
  body: unknown;
}

export class InputReader {
  private readonly ajv = new Ajv({
    allErrors: true,
    verbose: true,
    strict: false,
    validateFormats: false,
    meta: false,
    validateSchema: false,
  });

  for(operation: OpenAPIV3.OperationObject): (request: Request) => Input {
    const parameters = (operation.parameters ?? []).map(resolve) as OpenAPIV3.ParameterObject[];
    const inQuery = parameters.filter((parameter) => parameter.in === 'query');
    const numbers = inQuery.filter(({ schema }) => (resolve(schema) as OpenAPIV3.SchemaObject).type === 'integer');
    const checkQuery = this.check({
      ...NOTHING,
      properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
      required: inQuery.filter(({ required }) => required).map(({ name }) => name),
    });
    const requestBody = operation.requestBody as OpenAPIV3.RequestBodyObject | undefined;
    const checkBody = this.check(requestBody?.content['application/json']?.schema ?? NOTHING);

    return (request) => {
      const path = request.params;
      if (Object.values(path).some(hasControl))
        throw new Refusal('not-found', 'No id or name holds a control character.');

      const query: Record<string, unknown> = request.query;
      const names = Object.keys(query);
      const controlled = names.find((name) => hasControl(query[name]));
      if (controlled !== undefined) throw invalidField(controlled, 'A query must not hold control characters.');
      for (const { name } of numbers) if (/^-?\d+$/.test(String(query[name]))) query[name] = Number(query[name]);

      const body: unknown = request.body;
      const errors = [
        ...checkQuery(query).map(({ pointer, detail }) => ({
          pointer: pointer.slice(1),
          detail: `In the query, ${detail}`,
        })),
        ...checkBody(body === undefined ? {} : body),
      ];
      if (errors.length > 0) throw new Refusal('invalid-request', errors.map(({ detail }) => detail).join(' '), errors);
      return { path, query, body };
    };
  }

  /** Compiles on first use, which keeps start-up quick. */
  private check(schema: object): (value: unknown) => FieldError[] {
    let validate: ValidateFunction | undefined;
    return (value) => {
      validate ??= this.ajv.compile({ ...schema, components: OPENAPI.components });
      if (validate(value)) return [];
      const errors = (validate.errors ?? []).slice(0, MOST_ERRORS).map(fieldError);
      return [...new Map(errors.map((error) => [error.pointer, error])).values()];
    };
  }
}

function hasControl(value: unknown): boolean {
  return typeof value === 'string' && /\p{Cc}/u.test(value);
}
