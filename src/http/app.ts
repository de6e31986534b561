import express, { type Express } from 'express';
import type { Log } from '../app/log';
import type { Settings } from '../app/settings';
import { ROUTES } from '../generated/routes';
import { ANONYMOUS } from '../people/caller';
import { mountMcp, type McpEndpoint } from './agents';
import { trustProxies } from './client-address';
import { mountDocs } from './docs';
import { setDefaultLanguage } from './language';
import { crossOrigin } from './middleware/cross-origin';
import { answerErrors, noSuchRoute } from './middleware/errors';
import { observe } from './middleware/observe';
import { dataHeaders, pageHeaders } from './middleware/security-headers';
import { mountPage } from './page';
import { setPublicUrl } from './place';
import { mountRestoreCookie } from './restore-cookie';
import { mountRoutes } from './routing/mount';
import { routesFor } from './routing/route';
import type { Services } from './services';

export function createApp(services: Services, mcp: McpEndpoint, settings: Settings, log: Log): Express {
  const app = express().disable('x-powered-by');
  trustProxies(app, settings.trustProxy);
  setPublicUrl(app, settings.publicUrl);
  setDefaultLanguage(app, settings.defaultLanguage);
  app.use(observe(log, services.metrics), dataHeaders, crossOrigin(settings));
  mountRoutes(app, routesFor(ROUTES, services.rulebook), services);
  mountMcp(app, mcp, services, settings);
  app.use(pageHeaders());
  // The page's files are not rate-limited: requests for them carry no credential, so a whole class would share one
  // allowance, and they store nothing.
  mountPage(app, services, settings);
  mountRestoreCookie(app, services);
  app.use(async (request, _response, next) => {
    await services.requests.admit(request, () => Promise.resolve({ caller: ANONYMOUS, route: 'other', does: 'read' }));
    next();
  });
  mountDocs(app, services.spec);
  app.use(noSuchRoute(services.rulebook), answerErrors(log));
  return app;
}
