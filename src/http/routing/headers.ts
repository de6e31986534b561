import type { IncomingHttpHeaders } from 'node:http';
import { invalidField } from '../../kit/refusal';
import type { Caller } from '../../people/caller';
import type { RequestContext } from '../../play/types';
import type { RouteContract } from './contract';

const MAX_KEY_LENGTH = 255;

/** Who is calling, and what the headers ask as far as the route heeds them. */
export function contextOf(caller: Caller, headers: IncomingHttpHeaders, contract: RouteContract): RequestContext {
  return {
    caller,
    versions: contract.ifMatch ? versions(headers['if-match']) : null,
    idempotencyKey: contract.idempotencyKey ? idempotencyKey(headers['idempotency-key']?.toString(), contract) : null,
  };
}

/**
 * A proxy that compresses turns our `"3"` into `W/"3"` (nginx) or `"3-gzip"` (Caddy, Apache), and a shell eats quotes.
 * All of these mean version 3.
 */
function versions(header: string | undefined): number[] | null {
  if (header === undefined || header === '*') return null;
  return header
    .split(',')
    .map((tag) => Number(/^(?:W\/)?("?)(\d+)(?:-(?:gzip|br|zstd|deflate))*\1$/.exec(tag.trim())?.[2]));
}

function idempotencyKey(header: string | undefined, contract: RouteContract): string | null {
  if (header === undefined) return null;
  const key = /^"(.*)"$/.exec(header)?.[1]?.replace(/\\(["\\])/g, '$1') ?? header;
  // Repeating such a key returns a token, so `requireUnguessable` checks it more strictly.
  if (contract.idempotencyKey === 'creation' || contract.idempotencyKey === 'renewal') return key;
  if (key.length > 0 && key.length <= MAX_KEY_LENGTH) return key;
  throw invalidField(
    'Idempotency-Key',
    `Idempotency-Key must have 1 to ${MAX_KEY_LENGTH} characters. A UUID is a good one.`,
  );
}
