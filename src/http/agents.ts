import type { IRouter, Request, Response } from 'express';
import type { Caller } from '../people/caller';
import { invalidField, Refusal } from '../refusal';
import type { Settings } from '../settings';
import { bodyReader } from './middleware/bodies';
import { isPlainHost } from './place';
import { wrongMethod } from './routing/mount';
import { gatekeeper } from './routing/security';
import type { Services } from './services';

/** Answers one message of the Model Context Protocol, whose body has been read. */
export type McpEndpoint = (request: Request, response: Response, caller: Caller) => Promise<void>;

/** No message needs nearly so many. The SDK overflows its stack on some thousands, and answers 500. */
const MAX_DEPTH = 64;

/** An agent's message passes the same limits and credentials as any other request. */
export function mountAgents(router: IRouter, answer: McpEndpoint, services: Services, { corsOrigins }: Settings): void {
  const admit = gatekeeper([{ anyone: [] }, { bearer: [] }], services.credentials);
  router
    .route('/mcp')
    .post(bodyReader(services, {}, 'usual'), async (request, response) => {
      const { origin, host } = request.headers;
      // The SDK makes an address of it.
      if (!isPlainHost(host)) throw invalidField('Host', 'Host must be a name or an address, perhaps with a port.');
      if (origin !== undefined && corsOrigins !== '*' && !corsOrigins.includes(origin)) {
        throw new Refusal('forbidden', 'This site may not use these games.', {
          detail: 'This Origin is not in CORS_ORIGINS.',
        });
      }
      // A batch would count as one request.
      if (Array.isArray(request.body)) throw invalidField('', 'Send one message in each request.');
      if (isDeeperThan(MAX_DEPTH, request.body)) {
        throw invalidField('', `A message may be nested at most ${MAX_DEPTH} levels deep.`);
      }
      await answer(request, response, await admit(request.headers));
    })
    .all(wrongMethod(['POST']));
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((member) => isDeeperThan(levels - 1, member));
}
