import { join } from 'node:path';
import express, { type Express } from 'express';
import { ROUTES } from '../generated/routes';
import type { Log } from '../log';
import { PACKAGE_ROOT } from '../package';
import type { Settings } from '../settings';
import { trustProxies } from './client-address';
import { mountRoutes, wrongMethod } from './routing/mount';
import { mountDocs } from './docs';
import { crossOrigin } from './middleware/cross-origin';
import { answerErrors, noSuchRoute } from './middleware/errors';
import { observe } from './middleware/observe';
import { limitRate } from './middleware/rate-limit';
import { securityHeaders } from './middleware/security-headers';
import type { Services } from './services';

const WEB = join(PACKAGE_ROOT, 'dist', 'web');

export function createApp(services: Services, settings: Settings, log: Log): Express {
  const app = express().disable('x-powered-by');
  trustProxies(app, settings.trustProxy);
  app.use(observe(log, services.metrics), securityHeaders(), crossOrigin(settings), limitRate(settings));
  mountRoutes(app, ROUTES, services);
  mountDocs(app);
  app
    .route('/')
    .get((_request, response) => response.sendFile('index.html', { root: WEB }))
    .all(wrongMethod(['GET']));
  app.use('/assets', express.static(WEB, { redirect: false, index: false }));
  app.use(noSuchRoute, answerErrors(log));
  return app;
}
