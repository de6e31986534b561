import cors from 'cors';
import type { RequestHandler } from 'express';
import { rateLimit, type AugmentedRequest } from 'express-rate-limit';
import helmet from 'helmet';
import { Refusal } from '../../refusal';
import type { Settings } from '../../settings';
import { REQUEST_ID } from './observe';

const MINUTE_MS = 60_000;

export function crossOrigin({ corsOrigins }: Settings): RequestHandler {
  return cors({
    origin: corsOrigins,
    methods: 'GET, POST, PUT, DELETE',
    allowedHeaders: 'Accept, Authorization, Cache-Control, Content-Type, Idempotency-Key, If-Match, Last-Event-ID',
    exposedHeaders: `Cache-Control, ETag, Idempotent-Replayed, Location, Retry-After, ${REQUEST_ID}`,
    maxAge: 7200,
  });
}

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

export function limitRate({ rateLimit: limit }: Settings): RequestHandler[] {
  if (limit === 0) return [];
  const limiter = rateLimit({
    limit,
    windowMs: MINUTE_MS,
    legacyHeaders: false,
    validate: false,
    skip: ({ path }) => path === '/health',
    handler(request, response, next) {
      const wait = ((request as AugmentedRequest).rateLimit?.resetTime?.getTime() ?? 0) - Date.now();
      const seconds = Math.max(1, Math.ceil(wait / 1000));
      response.setHeader('Retry-After', seconds);
      next(new Refusal('rate-limited', `One address may make ${limit} requests a minute. Wait ${seconds} s.`));
    },
  });
  return [limiter];
}
