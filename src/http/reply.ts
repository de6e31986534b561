import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';

export interface Reply {
  status: number;
  headers: OutgoingHttpHeaders;
  body: unknown;
}

/** Not `res.json`, which would answer 304 to a known ETag although the high scores in a game may have changed. */
export function send(response: ServerResponse, { status, headers, body }: Reply): void {
  response.setHeader('Cache-Control', 'no-store');
  if (body === undefined) {
    response.writeHead(status, headers).end();
    return;
  }
  const content = JSON.stringify(body);
  const type = status < 400 ? 'application/json; charset=utf-8' : 'application/problem+json';
  response.writeHead(status, { ...headers, 'Content-Type': type, 'Content-Length': Buffer.byteLength(content) });
  response.end(content);
}
