import type { Request, RequestHandler } from 'express';
import { NOT_UNDERSTOOD, Refusal } from '../../refusal';
import { MAX_BYTES } from '../../words/reader';
import { decodeText } from '../bodies/decode';
import type { BodyReceiver, SizeLimit } from '../bodies/receiver';
import { TOO_MUCH } from '../problems';

export type BodyFormat = 'json' | 'file';
export type BodySize = 'usual' | 'word-list';

const SIZE_LIMITS: Record<BodySize, SizeLimit> = {
  usual: {
    bytes: 64 * 1024,
    refusal: () => new Refusal('too-large', TOO_MUCH, { detail: 'The body may be at most 64 kB.' }),
  },
  'word-list': {
    bytes: MAX_BYTES,
    refusal: () =>
      new Refusal('too-large', 'That word list is too big, so split it into smaller ones.', {
        detail: 'A word list may be at most 2 MB. Split it into several.',
      }),
  },
};

/** Reads a body whatever its Content-Type says, so that `curl -d` and `curl --data-binary` work. */
export function bodyReader(receiver: BodyReceiver, format: BodyFormat, size: BodySize): RequestHandler {
  return (request, response, next) => {
    if (format === 'file' && request.is('multipart')) {
      throw new Refusal('invalid-request', NOT_UNDERSTOOD, {
        detail: 'Send the file itself, not a form: curl --data-binary @word-list.txt',
      });
    }
    if (!hasUnreadBody(request)) {
      next();
      return;
    }
    receiver
      .receive(request, response, SIZE_LIMITS[size])
      .then((data) => {
        request.body = format === 'file' ? data : parseJson(decodeText(request, data));
        next();
      })
      .catch(next);
  };
}

function hasUnreadBody({ headers, readableEnded }: Request): boolean {
  return !readableEnded && (headers['transfer-encoding'] !== undefined || Number(headers['content-length']) > 0);
}

function parseJson(text: string): unknown {
  try {
    return text === '' ? {} : JSON.parse(text);
  } catch {
    throw new Refusal('malformed-json', NOT_UNDERSTOOD, {
      detail: `The body is not valid JSON. Put names and text in double quotes, and in a shell put single quotes around the whole: -d '{"name":"value"}'.`,
    });
  }
}
