import type { OutgoingHttpHeaders } from 'node:http';
import type { Request, Response } from 'express';
import { inLanguage } from '../text/say';
import { announceLanguage, askedLanguage } from './language';
import { jsonWithPrefix, placeOf, prefixOf, queryOf, type Place } from './place';

export type AsText = (place: Place) => string;

export interface Download {
  name: string;
  type: string;
  content: string;
}

export interface Reply {
  status: number;
  headers: OutgoingHttpHeaders;
  /** Sent as JSON, unless it is a string. */
  body: unknown;
  /** The body for a person at a terminal, where it has such a form. */
  asText?: AsText;
  /** Sent in the place of the body. */
  asFile?: Download;
}

/** Not `res.json`, which would answer 304 to a known ETag although the high scores in a game may have changed. */
export function send(request: Request, response: Response, { status, headers, body, asText, asFile }: Reply): void {
  response.setHeader('Cache-Control', 'no-store');
  const language = announceLanguage(request, response);
  if (asFile) {
    const { name, type, content } = asFile;
    response.writeHead(status, { 'Content-Type': type, 'Content-Disposition': `attachment; filename="${name}"` });
    response.end(content);
    return;
  }
  if (body === undefined || typeof body === 'string') {
    response.writeHead(status, headers).end(body);
    return;
  }
  const prefix = prefixOf(request);
  const [type, content] =
    asText && wantsText(request)
      ? [
          'text/plain; charset=utf-8',
          inLanguage(language, () => asText({ ...placeOf(request), language: askedLanguage(request) })),
        ]
      : [status < 400 ? 'application/json; charset=utf-8' : 'application/problem+json', jsonWithPrefix(body, prefix)];
  if (typeof headers.Location === 'string') headers.Location = prefix + headers.Location;
  response.setHeader('Content-Type', type).setHeader('Content-Length', Buffer.byteLength(content));
  response.writeHead(status, headers).end(content);
}

function wantsText(request: Request): boolean {
  const format = queryOf(request).format;
  if (format !== undefined) return format === 'text';
  // Some HTTP libraries ask for "application/json, text/plain, */*", and mean JSON.
  const offers = ['application/json', 'application/problem+json', 'text/plain'];
  return request.headers.accept?.includes('text/plain') === true && request.accepts(offers) === 'text/plain';
}
