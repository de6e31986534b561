import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Settings } from '../../app/settings';

/** What a page may load: nothing from another host, and no inline script. */
export function contentPolicy({ styleSrc = ["'self'"], frameAncestors = ["'none'"] } = {}): RequestHandler {
  const [own, none] = [["'self'"], ["'none'"]];
  return helmet.contentSecurityPolicy({
    useDefaults: false,
    directives: {
      defaultSrc: own,
      styleSrc,
      imgSrc: [...own, 'data:'],
      // A large download of results is compressed by a worker that the page's own script makes.
      workerSrc: ['blob:'],
      objectSrc: none,
      baseUri: none,
      formAction: own,
      frameAncestors,
    },
  });
}

export function allowFraming(origins: Settings['frameAncestors']): RequestHandler[] {
  if (origins.length === 0) return [];
  // This older header cannot name origins.
  const unguard: RequestHandler = (_request, response, next) => {
    response.removeHeader('X-Frame-Options');
    next();
  };
  return [contentPolicy({ frameAncestors: [origins].flat() }), unguard];
}

/** Not Strict-Transport-Security: a classroom's server speaks plain HTTP, and TLS is the business of a proxy. */
export function securityHeaders(): RequestHandler[] {
  return [contentPolicy(), helmet.noSniff(), helmet.referrerPolicy(), helmet.frameguard({ action: 'deny' })];
}
