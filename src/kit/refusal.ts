import { phrase, type Message, type Phrase } from './message';

export type RefusalCode =
  | 'malformed-json'
  | 'invalid-request'
  | 'unauthorized'
  | 'forbidden'
  | 'not-found'
  | 'method-not-allowed'
  | 'timeout'
  | 'game-over'
  | 'game-not-over'
  | 'not-your-turn'
  | 'waiting-for-players'
  | 'game-full'
  | 'not-ranked'
  | 'already-claimed'
  | 'limit-reached'
  | 'name-taken'
  | 'in-use'
  | 'not-open'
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

/** What would help, as facts. Each way in, such as HTTP, words it in its own terms. */
export type Remedy =
  | { do: 'deal'; kind: string }
  | { do: 'deal-other-kind'; kind: string }
  | { do: 'play-again' }
  | { do: 'resign-or-play-again' }
  | { do: 'read-again'; version: number }
  | { do: 'use-new-key' }
  | { do: 'watch' }
  | { do: 'wait-for-turn' }
  | { do: 'send-seat-token' }
  | { do: 'send-token' }
  | { do: 'add-member' }
  | { do: 'list-word-lists' };

/** What a client needs in order to offer a way out of certain refusals. */
export interface RefusalExtras {
  /** Where choosing a column of a word list would settle it: each one's heading or first cell. */
  columns?: string[];
  /** The entries of a word list that keep a word search from holding them all: the first 1,000. */
  misfits?: string[];
}

export interface RefusalFacts {
  cause?: unknown;
  /** For a developer, in English, where the sentence is not enough. It may name a body's fields, but no route or header. */
  detail?: Message;
  errors?: FieldError[];
  remedy?: Remedy;
  extras?: RefusalExtras;
  retryAfterSeconds?: number;
}

/** A request that cannot be granted. All of it but `cause` goes to the client, so it holds no secret. */
export class Refusal extends Error {
  readonly detail: Message;
  readonly errors: FieldError[];
  readonly remedy?: Remedy;
  readonly extras?: RefusalExtras;
  readonly retryAfterSeconds?: number;

  constructor(
    readonly code: RefusalCode,
    /** One plain sentence that a child can follow, with no field name, route or JSON in it. */
    readonly sentence: string | Phrase,
    { detail = sentence, errors = [], remedy, extras, retryAfterSeconds, ...options }: RefusalFacts = {},
  ) {
    super(typeof sentence === 'string' ? sentence : sentence.key, options);
    this.detail = detail;
    this.errors = errors;
    this.remedy = remedy;
    this.extras = extras;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** The `pointer` of a fault in the caller's token, which each way in carries in a place of its own. */
export const TOKEN_POINTER = '(token)';
/** The same for the key that makes a request safe to repeat. */
export const RETRY_KEY_POINTER = '(retry key)';

/** For a fault that only the author of the client can mend. */
export const NOT_UNDERSTOOD = phrase('request.notUnderstood');

export function invalidField(pointer: string, detail: string, sentence = NOT_UNDERSTOOD): Refusal {
  return new Refusal('invalid-request', sentence, { detail, errors: [{ pointer, detail }] });
}

export function invalidSetup(sentence: Phrase, detail: Message = sentence): Refusal {
  return new Refusal('invalid-setup', sentence, { detail });
}

export function overloaded(): Refusal {
  return new Refusal('unavailable', phrase('server.busy'), {
    detail: 'The server has too much to do. Try again in a moment.',
  });
}

/** Whether the server could not do it now, for the database's sake or its own. */
export function isUnavailable(error: unknown): boolean {
  return error instanceof Refusal && error.code === 'unavailable';
}
