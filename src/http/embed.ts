import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Express } from 'express';
import { phrase } from '../kit/message';
import { Refusal } from '../kit/refusal';
import { CLOSE_TIMEOUT_MS } from './listen';
import { onClosed } from './on-closed';
import { isPageFile } from './page';
import { problemOf } from './problems';

const OWN_PATH = /^\/((v1|docs)(\/.*)?|(health|metrics|mcp|openapi\.json)\/?)?$/i;

/** Wraps the app for mounting in a host app. Mounted directly, it would inherit the host's Express settings. */
export function embed(app: Express) {
  const unanswered = new Set<ServerResponse>();
  let onIdle: (() => void) | undefined;

  function handler(request: IncomingMessage, response: ServerResponse, next?: () => void): void {
    const [path = '/'] = request.url?.split('?') ?? [];
    if (next && !OWN_PATH.test(path) && !isPageFile(path)) {
      next();
    } else if (onIdle) {
      answerClosed(response);
    } else {
      unanswered.add(response);
      onClosed(response, () => unanswered.delete(response) && unanswered.size === 0 && onIdle?.());
      restorePrototypesAtEnd(request, response);
      app(request, response);
    }
  }

  async function finishRequests(): Promise<void> {
    const timer = setTimeout(() => unanswered.forEach((response) => response.destroy()), CLOSE_TIMEOUT_MS);
    await new Promise<void>((resolve) => {
      onIdle = resolve;
      if (unanswered.size === 0) resolve();
    });
    clearTimeout(timer);
  }

  return { handler, finishRequests };
}

/** Express swaps in prototypes of its own. A host's logger, which runs last, must find the host's again. */
function restorePrototypesAtEnd(request: IncomingMessage, response: ServerResponse): void {
  const prototypes = [request, response].map((message) => [message, Object.getPrototypeOf(message) as object] as const);
  response.prependOnceListener('finish', () => {
    for (const [message, prototype] of prototypes) Object.setPrototypeOf(message, prototype);
  });
}

function answerClosed(response: ServerResponse): void {
  const refusal = new Refusal('unavailable', phrase('server.closed'), {
    detail: 'This Parlour has been closed.',
  });
  response.writeHead(503, { 'Content-Type': 'application/problem+json', 'Retry-After': '1' });
  response.end(JSON.stringify(problemOf(refusal)));
}
