import { once } from 'node:events';
import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Express } from 'express';
import { answerBrokenRequest } from './middleware/errors';

/** Longer than the minute for which proxies keep a connection, so that they never send into one that is closing. */
const KEEP_ALIVE_MS = 65_000;
/** Within the ten seconds that Docker gives a container to stop. */
export const CLOSE_TIMEOUT_MS = 8000;

export interface Listening {
  url: string;
  /** Takes no new connection, and resolves when the requests under way have been answered. */
  close(): Promise<void>;
}

export async function listen(app: Express, port: number, host: string): Promise<Listening> {
  const sockets = new Set<Socket>();
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, ...messageClasses(app) }, app)
    .on('clientError', answerBrokenRequest)
    .on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  await once(server.listen(port, host), 'listening');

  function closeIdle(): void {
    server.closeIdleConnections();
    // Browsers open connections ahead of need, and Node does not count those as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`,
    async close() {
      server.prependListener('request', (_request, response) => response.setHeader('Connection', 'close'));
      const idleTimer = setInterval(closeIdle, 20);
      const closeTimer = setTimeout(() => server.closeAllConnections(), CLOSE_TIMEOUT_MS);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(idleTimer);
      clearTimeout(closeTimer);
    },
  };
}

/**
 * Express swaps the prototype of every request and response for its own, which makes V8 drop to its slow paths for all
 * the code that touches them. Created with that prototype, they need no swap.
 */
function messageClasses(app: Express) {
  class Request extends IncomingMessage {}
  class Response extends ServerResponse {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request) as Express['request'];
  app.response = Object.setPrototypeOf(Response.prototype, app.response) as Express['response'];
  return { IncomingMessage: Request, ServerResponse: Response };
}
