import type { RefusalCode } from '../../kit/refusal';

/** What a route does that tsoa's decorators cannot say. The server and the OpenAPI document both go by it. */
export interface RouteContract {
  /** Its errors, besides those that `refusalsOf` gives every route. */
  refuses?: RefusalCode[];
  /** It heeds If-Match. */
  ifMatch?: boolean;
  /** It heeds an Idempotency-Key, which makes this safe to repeat. */
  idempotencyKey?: 'move' | 'attempt' | 'creation' | 'renewal';
  /** Its answer holds a game, and so has an ETag. */
  answersGame?: boolean;
  /** Its answer has a second form, for a terminal. */
  text?: boolean;
  /** Its answer has a second form, for a spreadsheet. The method declares `format` itself. */
  csv?: boolean;
  /** Describes the case in which it answers 200 with something that already existed, and not 201 with something new. */
  existing?: string;
  /** Describes its 200 answer to a dry run. The method returns a union: the body of the 201, then that of the 200. */
  dryRun?: string;
  /** What it makes cannot be read again, so its 201 names no Location. */
  hasNoLocation?: boolean;
  /** Its body is checked as the options or the move of the kind that its path names. */
  bodyOfKind?: 'options' | 'move';
  /** Its body may be as large as a word list. */
  largeBody?: boolean;
}

const contracts = new WeakMap<object, RouteContract>();

export function Contract(contract: RouteContract) {
  return (_controller: object, _name: string, { value }: PropertyDescriptor): void => {
    contracts.set(value as object, contract);
  };
}

export function contractOf(action: object): RouteContract {
  return contracts.get(action) ?? {};
}
