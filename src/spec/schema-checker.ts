import Ajv, { type ValidateFunction } from 'ajv';
import type { FieldError } from '../kit/refusal';
import type { JsonSchema } from '../kit/schemas';
import { fieldError } from './field-errors';
import { taggedUnion } from './tagged-union';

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

  for(schema: JsonSchema): Check {
    const union = taggedUnion(schema);
    if (union) return this.forUnion(union.tag, union.members);

    let findFirst: ValidateFunction | undefined;
    return (value) => {
      findFirst ??= this.quick.compile(schema);
      if (findFirst(value)) return [];
      const validate = isSmall(value) ? this.thorough.compile(schema) : findFirst;
      validate(value);
      const errors = (validate.errors ?? []).slice(0, MAX_ERRORS).map(fieldError);
      return [...new Map(errors.map((error) => [error.pointer, error])).values()];
    };
  }

  /** Checks a value as the member that it claims to be, or its faults would be listed once for every member. */
  private forUnion(tag: string, members: Map<unknown, JsonSchema>): Check {
    const checks = new Map([...members].map(([value, member]) => [value, this.for(member)]));
    const checkTag = this.for({
      type: 'object',
      required: [tag],
      properties: { [tag]: { enum: [...members.keys()] } },
    });
    return (value) => (checks.get((value as Record<string, unknown> | null)?.[tag]) ?? checkTag)(value);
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
