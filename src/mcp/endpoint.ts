import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Log } from '../app/log';
import type { CoreServices } from '../app/services';
import type { Caller } from '../people/caller';

type Answer = (
  request: IncomingMessage & { body?: unknown },
  response: ServerResponse,
  caller: Caller,
) => Promise<void>;

/** What a message may hold. Nothing has checked it yet. */
interface Message {
  params?: { name?: unknown; arguments?: { id?: unknown } | null } | null;
}

/** By tool. Any other message reads. */
const EFFECTS = new Map<unknown, 'make' | 'change'>([
  ['new_game', 'make'],
  ['next_round', 'make'],
  ['join', 'make'],
  ['resign', 'change'],
  ['play', 'change'],
  ['hint', 'change'],
]);

export function mcpEndpoint(services: CoreServices, log: Log) {
  let loading: Promise<Answer> | undefined;
  const answer: Answer = async (request, response, caller) => {
    // The SDK takes longer to load than the rest of the server to start, so it waits for the first agent.
    loading ??= import('./server.js').then(({ serveTools }) => serveTools(services, log));
    await (
      await loading
    )(request, response, caller);
  };
  return { answer, purposeOf };
}

function purposeOf(body: unknown) {
  const { params } = (body ?? {}) as Message;
  const id = params?.arguments?.id;
  return { does: EFFECTS.get(params?.name) ?? ('read' as const), gameId: typeof id === 'string' ? id : undefined };
}
