export type RefusalCode =
  | 'malformed-json'
  | 'invalid-request'
  | 'unauthorized'
  | 'forbidden'
  | 'not-found'
  | 'method-not-allowed'
  | 'game-over'
  | 'game-not-over'
  | 'not-your-turn'
  | 'waiting-for-players'
  | 'game-full'
  | 'not-ranked'
  | 'already-claimed'
  | 'limit-reached'
  | 'stale-version'
  | 'too-large'
  | 'rate-limited'
  | 'illegal-move'
  | 'already-guessed'
  | 'invalid-setup'
  | 'name-not-allowed'
  | 'idempotency-key-reused'
  | 'internal'
  | 'unavailable';

export interface FieldError {
  /** Where the fault is: a JSON Pointer into the body, or the name of a parameter or header. */
  pointer: string;
  detail: string;
}

/** A request that cannot be granted. The message goes to the client: it says what would work, and holds no secret. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    detail: string,
    readonly errors: FieldError[] = [],
    options?: ErrorOptions,
  ) {
    super(detail, options);
  }
}

export function invalidField(pointer: string, detail: string): Refusal {
  return new Refusal('invalid-request', detail, [{ pointer, detail }]);
}

export function invalidSetup(detail: string): Refusal {
  return new Refusal('invalid-setup', detail);
}
