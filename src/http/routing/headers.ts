import type { IncomingHttpHeaders } from 'node:http';
import type { Caller } from '../../play/types';
import { invalidField, Refusal } from '../../refusal';

const MAX_KEY_LENGTH = 255;

export function callerOf(headers: IncomingHttpHeaders): Caller {
  return {
    token: bearerToken(headers.authorization),
    versions: versions(headers['if-match']),
    idempotencyKey: idempotencyKey(headers['idempotency-key']?.toString()),
  };
}

/** Other schemes are passed over: a proxy in front may be asking for a password of its own. */
function bearerToken(header: string | undefined): string | null {
  if (header === undefined || !/^bearer\b/i.test(header)) return null;
  const token = /^bearer +(\S+)$/i.exec(header)?.[1];
  if (token === undefined) throw new Refusal('unauthorized', 'Send the token as `Authorization: Bearer <token>`.');
  return token;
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

function idempotencyKey(header: string | undefined): string | null {
  if (header === undefined) return null;
  const key = /^"(.*)"$/.exec(header)?.[1]?.replace(/\\(["\\])/g, '$1') ?? header;
  if (key.length > 0 && key.length <= MAX_KEY_LENGTH) return key;
  throw invalidField(
    'Idempotency-Key',
    `Idempotency-Key must have 1 to ${MAX_KEY_LENGTH} characters. A UUID is a good one.`,
  );
}
