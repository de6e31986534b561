// Safari clears what a script has stored after a week away, but keeps a cookie that the server has set. So the page
// leaves a copy of its tokens in one. It is sent to this route alone, and no other route reads cookies.
import { parse } from 'cookie';
import type { IRouter, Request, RequestHandler } from 'express';
import { digest } from '../common/secrets';
import { phrase } from '../kit/message';
import { invalidField, Refusal } from '../kit/refusal';
import { bodyReader } from './middleware/bodies';
import { isFromOwnPage, prefixOf } from './place';
import { wrongMethod } from './routing/mount';
import type { Services } from './services';

const PATH = '/restore';
/** The longest that browsers allow. The page renews it at each visit. */
const LIFETIME_MS = 400 * 24 * 60 * 60 * 1000;
/** With its name, a cookie holds 4,096 characters. */
const TOKENS = /^[\w.-]{0,4000}$/;

export function mountRestoreCookie(router: IRouter, services: Services): void {
  router
    .route(PATH)
    .post(requireOwnPage, (request, response) => {
      response.json({ tokens: parse(request.headers.cookie ?? '')[nameFor(request)] ?? '' });
    })
    .put(requireOwnPage, bodyReader(services, { type: 'object' }, 'usual'), (request, response) => {
      const tokens = (request.body as { tokens?: unknown } | null | undefined)?.tokens;
      if (typeof tokens !== 'string' || !TOKENS.test(tokens)) {
        throw invalidField('/tokens', '`tokens` must be tokens joined by dots, of 4,000 characters at most.');
      }
      response.cookie(nameFor(request), tokens, {
        httpOnly: true,
        sameSite: 'strict',
        secure: request.headers.origin?.startsWith('https:'),
        path: prefixOf(request) + PATH,
        maxAge: tokens === '' ? 0 : LIFETIME_MS,
      });
      response.status(204).end();
    })
    .all(wrongMethod(['POST', 'PUT']));
}

const requireOwnPage: RequestHandler = (request, response, next) => {
  response.set('Cache-Control', 'no-store');
  if (isFromOwnPage(request)) next();
  else next(new Refusal('forbidden', phrase('request.otherSite'), { detail: "This is for Parlour's own page." }));
};

/** A browser shares cookies among the ports of a host, so each origin has a name of its own. */
function nameFor({ headers }: Request): string {
  return `parlour-${digest(headers.origin ?? '').slice(0, 8)}`;
}
