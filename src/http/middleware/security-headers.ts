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

/**
 * For every answer. Data may load nothing, and be framed by nobody. There is no Strict-Transport-Security: a classroom's
 * server speaks plain HTTP, and TLS is the business of a proxy.
 */
export const dataHeaders: RequestHandler = (_request, response, next) => {
  response.setHeader('Content-Security-Policy', "default-src 'none';frame-ancestors 'none'");
  response.setHeader('X-Content-Type-Options', 'nosniff');
  next();
};

export function pageHeaders(): RequestHandler[] {
  return [contentPolicy(), helmet.referrerPolicy(), helmet.frameguard({ action: 'deny' })];
}
