import express, { type RequestHandler } from 'express';
import { Refusal } from '../../refusal';
import { MAX_BYTES } from '../../words/reader';

const USUAL_LIMIT = { limit: 64 * 1024, advice: 'The body may be at most 64 kB.' };
const LIST_LIMIT = { limit: MAX_BYTES, advice: 'A word list may be at most 2 MB. Split it into several.' };

/** Reads a body whatever its Content-Type says, so that `curl -d` and `curl --data-binary` work. */
export function bodyReader(path: string, shape: 'json' | 'file'): RequestHandler {
  const { limit, advice } = path.startsWith('/v1/word-lists') ? LIST_LIMIT : USUAL_LIMIT;
  const options = { type: () => true, limit };
  const parse: RequestHandler = shape === 'file' ? express.raw(options) : express.json({ ...options, strict: false });
  return (request, response, next) => {
    if (shape === 'file' && request.is('multipart')) {
      throw new Refusal('invalid-request', 'Send the file itself, not a form: curl --data-binary @word-list.txt');
    }
    parse(request, response, (error?: unknown) => next(error && refusalFor(error, advice)));
  };
}

function refusalFor(error: unknown, sizeAdvice: string): Refusal {
  switch ((error as { type?: string }).type) {
    case 'entity.too.large':
      return new Refusal('too-large', sizeAdvice);
    case 'entity.parse.failed':
      return new Refusal(
        'malformed-json',
        `The body is not valid JSON. Put names and text in double quotes, and in a shell put single quotes around the whole: -d '{"name":"value"}'.`,
      );
    default:
      return new Refusal(
        'invalid-request',
        'The body cannot be read. Send it whole, plain or gzipped, and JSON as UTF-8.',
      );
  }
}
