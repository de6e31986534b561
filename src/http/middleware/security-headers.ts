import type { RequestHandler } from 'express';
import helmet from 'helmet';

/** What a page may load: nothing from another host, and no inline script. */
export function contentPolicy(styleSrc = ["'self'"]): RequestHandler {
  const [own, none] = [["'self'"], ["'none'"]];
  return helmet.contentSecurityPolicy({
    useDefaults: false,
    directives: {
      defaultSrc: own,
      styleSrc,
      imgSrc: [...own, 'data:'],
      objectSrc: none,
      baseUri: none,
      formAction: own,
      frameAncestors: none,
    },
  });
}

/** Not Strict-Transport-Security: a classroom's server speaks plain HTTP, and TLS is the business of a proxy. */
export function securityHeaders(): RequestHandler[] {
  return [contentPolicy(), helmet.noSniff(), helmet.referrerPolicy(), helmet.frameguard({ action: 'deny' })];
}
