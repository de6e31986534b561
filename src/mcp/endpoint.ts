import type { McpEndpoint } from '../http/agents';
import type { Log } from '../app/log';
import type { CoreServices } from '../app/services';

/** The SDK takes longer to load than the rest of the server to start, so it waits for the first agent. */
export function mcpEndpoint(services: CoreServices, log: Log): McpEndpoint {
  let loading: Promise<McpEndpoint> | undefined;
  return async (request, response, caller) => {
    loading ??= import('./server.js').then(({ serveTools }) => serveTools(services, log));
    const answer = await loading;
    await answer(request, response, caller);
  };
}
