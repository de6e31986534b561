import { stringify, type ParsedUrlQueryInput } from 'node:querystring';
import type { Request, RequestHandler } from 'express';
import { phrase } from '../../kit/message';
import { NOT_UNDERSTOOD, Refusal } from '../../kit/refusal';
import type { JsonSchema } from '../../kit/schemas';
import { MAX_BYTES } from '../../words/reader/limits';
import { decodeText } from '../bodies/decode';
import { looksLikeForm, readForm } from '../bodies/forms';
import type { LargeJson } from '../bodies/large-json';
import type { BodyReceiver, SizeLimit } from '../bodies/receiver';

export type BodySize = 'usual' | 'word-list';

/** A body up to this size is parsed in a few milliseconds, and so holds nobody up. */
const MAX_PARSED_AT_ONCE = 128 * 1024;

const SIZE_LIMITS: Record<BodySize, SizeLimit> = {
  usual: {
    bytes: 64 * 1024,
    refusal: () => new Refusal('too-large', phrase('request.tooLarge'), { detail: 'The body may be at most 64 kB.' }),
  },
  'word-list': {
    bytes: MAX_BYTES,
    refusal: () =>
      new Refusal('too-large', phrase('list.tooBigToSend'), {
        detail: 'A word list may be at most 2 MB. Split it into several.',
      }),
  },
};

/**
 * Reads a body whatever its Content-Type says, so that `curl -d` and `curl --data-binary` work. Without a schema, the
 * body is a file.
 */
export function bodyReader(
  { bodies, largeJson }: { bodies: BodyReceiver; largeJson: LargeJson },
  schema: JsonSchema | undefined,
  size: BodySize,
): RequestHandler {
  async function parse(request: Request, data: Buffer): Promise<unknown> {
    if (!schema) return data;
    const text = decodeText(request, data);
    const large = data.length > MAX_PARSED_AT_ONCE ? await largeJson.parse(text) : undefined;
    return large ?? parseText(request, text, schema);
  }

  return (request, response, next) => {
    const { headers } = request;
    if (!schema && request.is('multipart')) throw notTheFile();
    if (headers['transfer-encoding'] === undefined && !(Number(headers['content-length']) > 0)) {
      // An Express 4 host leaves an empty object here.
      request.body = undefined;
      next();
    } else if (request.readableEnded) {
      const data = bytesReadByHost(request, schema !== undefined);
      if (data.length > SIZE_LIMITS[size].bytes) throw SIZE_LIMITS[size].refusal();
      request.body = schema ? parseText(request, data.toString(), schema) : data;
      next();
    } else {
      bodies
        .receive(request, response, SIZE_LIMITS[size])
        .then(async (data) => {
          request.body = await parse(request, data);
          next();
        })
        .catch(next);
    }
  };
}

/** A host app's own parser has taken the body, so it is written out again from what that made of it. */
function bytesReadByHost(request: Request, mayBeForm: boolean): Buffer {
  const body: unknown = request.body;
  if (Buffer.isBuffer(body)) return body;
  if (!request.is('urlencoded')) return Buffer.from(typeof body === 'string' ? body : JSON.stringify(body ?? {}));
  if (!mayBeForm) throw notTheFile();
  const form = stringify(body as ParsedUrlQueryInput);
  // JSON from `curl -d` has become the name of a field without a value.
  return Buffer.from(/^%7B[^=]*=$/.test(form) ? decodeURIComponent(form.slice(0, -1)) : form);
}

function notTheFile(): Refusal {
  return new Refusal('invalid-request', NOT_UNDERSTOOD, {
    detail:
      "Send the file itself, not a form: curl --data-binary @word-list.txt -H 'Content-Type: application/octet-stream'",
  });
}

function parseText(request: Request, text: string, schema: JsonSchema): unknown {
  return looksLikeForm(text) && request.is('urlencoded')
    ? readForm(new URLSearchParams(text), schema)
    : parseJson(text);
}

function parseJson(text: string): unknown {
  try {
    return text === '' ? {} : JSON.parse(text);
  } catch {
    throw new Refusal('malformed-json', NOT_UNDERSTOOD, {
      detail: `The body is not valid JSON. Put names and text in double quotes, and in a shell put single quotes around the whole: -d '{"name":"value"}'. A flat body may also be a form: -d name=value.`,
    });
  }
}
