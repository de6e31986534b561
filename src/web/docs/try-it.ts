// Makes Swagger UI's examples work unedited. No id in a document can be a real one, so the example ids are swapped,
// just before a request is sent, for things made on this page.
import { EXAMPLE_CHALLENGE, EXAMPLE_CODE, EXAMPLE_ENTRY, EXAMPLE_GAME } from './example-ids';
import { exampleChallenge, gameFor, remember, removableEntry } from './stand-ins';

interface SwaggerRequest {
  url: string;
  headers: Partial<Record<string, string>>;
  body?: unknown;
  userFetch?: (url: string, init: RequestInit) => Promise<Response>;
}

interface SwaggerResponse {
  status: number;
  body?: object;
}

declare const ui: { getConfigs(): object };

/** Swagger UI shows an answer only when it has ended, and a stream never does. */
async function firstEvent(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  const reader = response.body?.getReader();
  const chunk = await reader?.read();
  await reader?.cancel();
  return Object.defineProperty(new Response(chunk?.value, response), 'url', { value: url });
}

async function requestInterceptor(request: SwaggerRequest): Promise<SwaggerRequest> {
  const [, kind, action] = new RegExp(`/v1/games/([\\w-]+)/${EXAMPLE_GAME}/(\\w+)`).exec(request.url) ?? [];
  if (kind && action) {
    const { id, online } = await gameFor(kind, action);
    request.url = request.url.replace(EXAMPLE_GAME, id);
    if (typeof request.body === 'string')
      request.body = request.body.replace(EXAMPLE_CODE, online?.joinCode ?? EXAMPLE_CODE);
    if (online?.token && action !== 'join') request.headers.Authorization ??= `Bearer ${online.token}`;
  }
  if (request.url.includes(`/v1/challenges/${EXAMPLE_CHALLENGE}`)) {
    request.url = request.url.replace(EXAMPLE_CHALLENGE, (await exampleChallenge()).id);
  }
  if (request.url.includes(`/v1/scores/${EXAMPLE_ENTRY}`)) {
    const { id, token } = await removableEntry();
    request.url = request.url.replace(EXAMPLE_ENTRY, id);
    request.headers.Authorization = `Bearer ${token}`;
  }
  if (/\/events(\?|$)/.test(request.url)) request.userFetch = firstEvent;
  return request;
}

function responseInterceptor(response: SwaggerResponse): SwaggerResponse {
  if (response.status === 201 && response.body) remember(response.body);
  return response;
}

// Swagger UI starts in a load handler of its own, which was added first.
addEventListener('load', () => Object.assign(ui.getConfigs(), { requestInterceptor, responseInterceptor }));
