import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import express from 'express';
import type { Log } from '../log';
import { PACKAGE_ROOT } from '../package-root';
import type { Settings } from '../settings';
import { mountApi } from './api';
import { mountDocs } from './docs';
import { answerBrokenRequest, answerErrors, noSuchRoute } from './errors';
import { crossOrigin, limitRate, securityHeaders } from './guards';
import { observe } from './observe';
import type { Services } from './services';

/** Longer than the minute for which proxies keep a connection, so that they never send into one that is closing. */
const KEEP_ALIVE_MS = 65_000;
const CLOSING_PATIENCE_MS = 8000;

export function createHttpServer(services: Services, settings: Settings, log: Log): Server {
  const app = express().disable('x-powered-by').set('trust proxy', settings.trustProxy);
  app.use(observe(log, services.metrics), securityHeaders(), crossOrigin(settings), limitRate(settings));
  mountApi(app, services);
  mountDocs(app);
  app.get('/', (_request, response) => response.redirect('/docs'));
  app.use('/assets', express.static(join(PACKAGE_ROOT, 'dist', 'web'), { redirect: false }));
  app.use(noSuchRoute, answerErrors(log));
  return createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, app).on('clientError', answerBrokenRequest);
}

/** Takes no new connection, and resolves when the requests under way have been answered. */
export async function closeHttpServer(server: Server): Promise<void> {
  server.prependListener('request', (_request, response) => response.setHeader('Connection', 'close'));
  const tidying = setInterval(() => server.closeIdleConnections(), 20);
  const givingUp = setTimeout(() => server.closeAllConnections(), CLOSING_PATIENCE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(tidying);
  clearTimeout(givingUp);
}
