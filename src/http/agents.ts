import { promisify } from 'node:util';
import type { IRouter, Request, RequestHandler, Response } from 'express';
import type { Settings } from '../app/settings';
import { phrase } from '../kit/message';
import { invalidField, Refusal } from '../kit/refusal';
import type { Caller } from '../people/caller';
import { announceLanguage, asReader } from './language';
import type { RequestPurpose } from './limits/clients';
import { bodyReader } from './middleware/bodies';
import { isOwnOrigin, isPlainHost } from './place';
import { wrongMethod } from './routing/mount';
import { gatekeeper } from './routing/security';
import type { Services } from './services';

/** Serves the Model Context Protocol. */
export interface McpEndpoint {
  /** What a message is for, as far as its limits go. */
  purposeOf(message: unknown): Omit<RequestPurpose, 'route'>;
  /** The request's body has been read. */
  answer(request: Request, response: Response, caller: Caller): Promise<void>;
}

/** No message needs nearly so many. The SDK overflows its stack on some thousands, and answers 500. */
const MAX_DEPTH = 64;

/** An agent's message passes the same limits and credentials as any other request. */
export function mountMcp(router: IRouter, mcp: McpEndpoint, services: Services, settings: Settings): void {
  const admit = gatekeeper([{ anyone: [] }, { bearer: [] }], services);
  const readBody = promisify(bodyReader(services, {}, 'usual'));
  router
    .route('/mcp')
    .all(refuseOtherSites(settings))
    .post(async (request, response) => {
      const caller = await services.requests.admit(request, async () => {
        await readBody(request, response);
        checkMessage(request);
        return { caller: await admit(request), route: '/mcp', ...mcp.purposeOf(request.body) };
      });
      const reader = asReader(request, caller);
      announceLanguage(request, response);
      await mcp.answer(request, response, reader);
    })
    .all(wrongMethod(['POST']));
}

/** The protocol asks for this, so that a web page cannot use a server that only its visitor can reach. */
function refuseOtherSites({ corsOrigins }: Settings): RequestHandler {
  const named = corsOrigins === '*' ? [] : corsOrigins;
  return (request, _response, next) => {
    const { origin } = request.headers;
    if (origin !== undefined && !named.includes(origin) && !isOwnOrigin(request, origin)) {
      throw new Refusal('forbidden', phrase('request.otherSite'), {
        detail: "This Origin is neither the server's own nor named in CORS_ORIGINS, where * does not count.",
      });
    }
    next();
  };
}

function checkMessage({ headers, body }: Request): void {
  // The SDK builds a URL from Host, and would throw on a malformed one.
  if (!isPlainHost(headers.host)) throw invalidField('Host', 'Host must be a name or an address, perhaps with a port.');
  // A batch would count as one request.
  if (Array.isArray(body)) throw invalidField('', 'Send one message in each request.');
  if (isDeeperThan(MAX_DEPTH, body))
    throw invalidField('', `A message may be nested at most ${MAX_DEPTH} levels deep.`);
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((member) => isDeeperThan(levels - 1, member));
}
