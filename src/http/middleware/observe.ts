import { randomUUID } from 'node:crypto';
import type { Request, RequestHandler } from 'express';
import type { Log } from '../../app/log';
import type { Metrics } from '../metrics';
import { openApiPath } from '../routing/route';

export const REQUEST_ID = 'X-Request-Id';

/** Gives each request an id, a line in the log and a place in the metrics. */
export function observe(log: Log, metrics: Metrics): RequestHandler {
  return (request, response, next) => {
    const start = performance.now();
    const requestId = randomUUID();
    response.setHeader(REQUEST_ID, requestId);
    response.on('close', () => {
      const ms = performance.now() - start;
      // 499 is the usual mark for a client that left before its answer.
      const status = response.headersSent ? response.statusCode : 499;
      const [method, route] = [request.method, templateOf(request)];
      metrics.requests.observe({ method, route, status }, ms / 1000);
      log.info({ requestId, method, route, status, ms: Math.round(ms * 10) / 10 }, 'request');
    });
    next();
  };
}

/** Never the path itself, which may hold a game's id. */
function templateOf(request: Request): string {
  return openApiPath((request.route as { path: string } | undefined)?.path ?? 'other');
}
