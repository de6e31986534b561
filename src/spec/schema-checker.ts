import Ajv, { type ValidateFunction } from 'ajv';
import type { OpenAPIV3 } from 'openapi-types';
import type { FieldError } from '../kit/refusal';
import { fieldError } from './field-errors';
import { resolve, schemasUsedBy } from './openapi';

const MAX_ERRORS = 10;
/** Finding every fault in a large value could take long, so only its first is reported. */
const MAX_SEARCHED_LENGTH = 4096;
const OPTIONS = {
  verbose: true,
  strict: false,
  validateFormats: false,
  meta: false,
  validateSchema: false,
  code: { optimize: false },
};

export type Check = (value: unknown) => FieldError[];

/** Checks values against schemas in the OpenAPI document. Each is compiled on first use, to keep start-up quick. */
export class SchemaChecker {
  private readonly quick = new Ajv(OPTIONS);
  private readonly thorough = new Ajv({ ...OPTIONS, allErrors: true });

  for(schema: object): Check {
    const { discriminator } = resolve(schema) as OpenAPIV3.SchemaObject;
    if (discriminator) return this.forUnion(discriminator);

    let whole: object | undefined;
    let findFirst: ValidateFunction | undefined;
    return (value) => {
      // Other requests wait while Ajv compiles, and it would walk every schema that it is given.
      whole ??= { ...schema, components: { schemas: schemasUsedBy(schema) } };
      findFirst ??= this.quick.compile(whole);
      if (findFirst(value)) return [];
      const validate = isSmall(value) ? this.thorough.compile(whole) : findFirst;
      validate(value);
      const errors = (validate.errors ?? []).slice(0, MAX_ERRORS).map(fieldError);
      return [...new Map(errors.map((error) => [error.pointer, error])).values()];
    };
  }

  /** Checks a value as the member that it claims to be, or its faults would be listed once for every member. */
  private forUnion({ propertyName, mapping = {} }: OpenAPIV3.DiscriminatorObject): Check {
    const members = new Map<unknown, Check>(Object.entries(mapping).map(([tag, $ref]) => [tag, this.for({ $ref })]));
    const tag = { type: 'string', enum: [...members.keys()] };
    const checkTag = this.for({ type: 'object', required: [propertyName], properties: { [propertyName]: tag } });
    return (value) => (members.get((value as Record<string, unknown> | null)?.[propertyName]) ?? checkTag)(value);
  }
}

function isSmall(value: unknown): boolean {
  try {
    return JSON.stringify(value).length <= MAX_SEARCHED_LENGTH;
  } catch {
    // Nested too deeply to write out.
    return false;
  }
}
