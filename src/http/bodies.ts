import express, { type RequestHandler } from 'express';
import { Refusal } from '../refusal';

const JSON_LIMIT_KB = 64;

/** Reads any body as JSON, whatever its Content-Type says, so that `curl -d` works. */
export function jsonBody(): RequestHandler {
  const parse: RequestHandler = express.json({ type: () => true, limit: JSON_LIMIT_KB * 1024, strict: false });
  return (request, response, next) => {
    parse(request, response, (error?: unknown) => next(error && refusalFor(error)));
  };
}

function refusalFor(error: unknown): Refusal {
  switch ((error as { type?: string }).type) {
    case 'entity.too.large':
      return new Refusal('too-large', `The body may be at most ${JSON_LIMIT_KB} kB.`);
    case 'entity.parse.failed':
      return new Refusal(
        'malformed-json',
        `The body is not valid JSON. Put names and text in double quotes, and in a shell put single quotes around the whole: -d '{"name":"value"}'.`,
      );
    default:
      return new Refusal('malformed-json', 'The body cannot be read. Send JSON in UTF-8, plain or gzipped.');
  }
}
