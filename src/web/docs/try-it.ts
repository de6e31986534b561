// Spares a visitor to Swagger UI the copying of ids and tokens. An example id is swapped for the last one that they got,
// which shows in the request that Swagger UI prints. It sends no request of its own.
import type { Game, Schemas } from '../api/types';
import {
  EXAMPLE_ATTEMPT,
  EXAMPLE_CHALLENGE,
  EXAMPLE_CODE,
  EXAMPLE_ENTRY,
  EXAMPLE_GAME,
  EXAMPLE_LIST,
} from './example-ids';

interface SwaggerRequest {
  url: string;
  headers: Partial<Record<string, string>>;
  body?: unknown;
  userFetch?: (url: string, init: RequestInit) => Promise<Response>;
}

type Answer = Game | Schemas['CreatedChallenge'] | Schemas['CreatedWordList'] | Schemas['AttemptPage'];

interface SwaggerResponse {
  url: string;
  ok: boolean;
  body?: Answer;
}

interface Got {
  id: string;
  token?: string | null;
  joinCode?: string | null;
}

/** By the part of a path that it takes the place of. */
const lastGot = new Map<string, Got>();

declare const ui: { getConfigs(): object };

/** Swagger UI shows an answer only when it has ended, and a stream never does. */
async function firstEvent(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  const reader = response.body?.getReader();
  const chunk = await reader?.read();
  await reader?.cancel();
  return Object.defineProperty(new Response(chunk?.value, response), 'url', { value: url });
}

function requestInterceptor(request: SwaggerRequest): SwaggerRequest {
  const isJoining = /\/join(\?|$)/.test(request.url);
  for (const [example, { id, token, joinCode }] of lastGot) {
    if (!request.url.includes(example)) continue;
    request.url = request.url.replace(example, example.replace(/[^/]+$/, id));
    if (joinCode && typeof request.body === 'string') request.body = request.body.replace(EXAMPLE_CODE, joinCode);
    if (token && !isJoining) request.headers.Authorization ??= `Bearer ${token}`;
  }
  if (/\/events(\?|$)/.test(request.url)) request.userFetch = firstEvent;
  return request;
}

function responseInterceptor(response: SwaggerResponse): SwaggerResponse {
  const { url, ok, body } = response;
  if (!ok || typeof body !== 'object') return response;
  if ('legalMoves' in body) rememberGame(body);
  if ('ownerToken' in body) {
    const example = 'kind' in body ? `challenges/${EXAMPLE_CHALLENGE}` : `word-lists/${EXAMPLE_LIST}`;
    lastGot.set(example, { id: body.id, token: body.ownerToken });
  }
  if ('items' in body && url.includes('/attempts') && body.items[0]) {
    lastGot.set(`attempts/${EXAMPLE_ATTEMPT}`, { id: body.items[0].id });
  }
  return response;
}

function rememberGame({ id, kind, online, highScore }: Game): void {
  const example = `games/${kind}/${EXAMPLE_GAME}`;
  // A seat's token is shown once, and holds for the later rounds too.
  const token = online && (online.token ?? lastGot.get(example)?.token);
  lastGot.set(example, { id, token, joinCode: online?.joinCode });
  if (highScore?.entryId) lastGot.set(`scores/${EXAMPLE_ENTRY}`, { id: highScore.entryId });
}

// Swagger UI starts in a load handler of its own, which was added first.
addEventListener('load', () => Object.assign(ui.getConfigs(), { requestInterceptor, responseInterceptor }));
