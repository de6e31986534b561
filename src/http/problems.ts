import {
  RETRY_KEY_POINTER,
  TOKEN_POINTER,
  type FieldError,
  type Refusal,
  type RefusalCode,
  type RefusalExtras,
} from '../kit/refusal';
import { ENGLISH } from '../text/languages';
import { say, sayIn } from '../text/say';
import { remedyText } from './remedies';

const HEADERS = new Map([
  [TOKEN_POINTER, 'Authorization'],
  [RETRY_KEY_POINTER, 'Idempotency-Key'],
]);

/** An error, as RFC 9457 describes it. */
export interface Problem extends RefusalExtras {
  /** The code, as a URI. */
  type: string;
  title: string;
  /** @isInt */
  status: number;
  /** For a developer: what was wrong, and what would work. */
  detail: string;
  /** For a player: one plain sentence, fit to show. */
  message: string;
  /** Stable: the field for a program to look at. */
  code: RefusalCode;
  /** The invalid fields, if any. */
  errors: FieldError[];
}

export const PROBLEMS: Record<RefusalCode, { status: number; title: string }> = {
  'malformed-json': { status: 400, title: 'The body is not JSON' },
  'invalid-request': { status: 400, title: 'The request is not valid' },
  unauthorized: { status: 401, title: 'A valid token is needed' },
  forbidden: { status: 403, title: 'Not allowed' },
  'not-found': { status: 404, title: 'Not found' },
  'method-not-allowed': { status: 405, title: 'Wrong method' },
  timeout: { status: 408, title: 'The request took too long to arrive' },
  'game-over': { status: 409, title: 'The game is over' },
  'game-not-over': { status: 409, title: 'The game is not over' },
  'not-your-turn': { status: 409, title: 'It is not your turn' },
  'waiting-for-players': { status: 409, title: 'The game is waiting for players' },
  'game-full': { status: 409, title: 'Every seat is taken' },
  'not-ranked': { status: 409, title: 'The game cannot be entered' },
  'already-claimed': { status: 409, title: 'The score has been entered' },
  'limit-reached': { status: 409, title: 'The game has reached its limit' },
  'name-taken': { status: 409, title: 'That name is taken' },
  'in-use': { status: 409, title: 'It is still in use' },
  'not-open': { status: 409, title: 'The challenge is not open' },
  'stale-version': { status: 412, title: 'The game has changed' },
  'too-large': { status: 413, title: 'The request is too large' },
  'illegal-move': { status: 422, title: 'That is against the rules' },
  'already-guessed': { status: 422, title: 'That has been guessed' },
  'invalid-setup': { status: 422, title: 'That cannot be set up' },
  'name-not-allowed': { status: 422, title: 'That name is not allowed' },
  'idempotency-key-reused': { status: 422, title: 'The key was used for another request' },
  'rate-limited': { status: 429, title: 'Too many requests' },
  internal: { status: 500, title: 'The server failed' },
  unavailable: { status: 503, title: 'The server is not available' },
};

export function problemOf({ code, sentence, detail, errors, remedy, extras }: Refusal): Problem {
  const { title, status } = PROBLEMS[code];
  return {
    type: `urn:parlour:problem:${code}`,
    title,
    status,
    detail: sayIn(ENGLISH, remedy ? [detail, remedyText(remedy)] : detail),
    message: say(sentence),
    code,
    errors: errors.map((error) => ({ ...error, pointer: HEADERS.get(error.pointer) ?? error.pointer })),
    ...extras,
  };
}
