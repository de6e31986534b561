import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import cors from 'cors';
import express from 'express';
import type { Log } from '../log';
import { PACKAGE_ROOT } from '../package-root';
import type { Settings } from '../settings';
import { mountApi } from './api';
import { mountDocs } from './docs';
import { answerErrors, noSuchRoute } from './errors';
import type { Services } from './services';

const CORS = {
  methods: 'GET, POST, PUT, DELETE',
  allowedHeaders: 'Accept, Authorization, Content-Type, Idempotency-Key, If-Match',
  exposedHeaders: 'Cache-Control, ETag, Idempotent-Replayed, Location, Retry-After',
  maxAge: 7200,
};

export function createHttpServer(services: Services, settings: Settings, log: Log): Server {
  const app = express().disable('x-powered-by');
  app.use(cors({ ...CORS, origin: settings.corsOrigins }));
  mountApi(app, services);
  mountDocs(app);
  app.get('/', (_request, response) => response.redirect('/docs'));
  app.use('/assets', express.static(join(PACKAGE_ROOT, 'dist', 'web'), { redirect: false }));
  app.use(noSuchRoute, answerErrors(log));
  return createServer(app);
}
