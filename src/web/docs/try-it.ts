// Makes Swagger UI's examples work unedited. No id in a document can be a real one, so the example ids are swapped,
// just before a request is sent, for things made on this page.
import { EXAMPLE_GAME } from './example-ids';

interface SwaggerRequest {
  url: string;
}

interface SwaggerResponse {
  status: number;
  body?: Partial<Game>;
}

interface Game {
  id: string;
  kind: string;
  status: string;
  legalMoves: object[] | null;
  links: { self: string; play: string };
}

interface Spec {
  paths: Record<string, { post?: { requestBody?: { content: Record<string, { example?: object }> } } } | undefined>;
}

declare const ui: { getConfigs(): object };

const lastDealt = new Map<string, string>();

async function call<Answer>(path: string, body?: object): Promise<Answer> {
  const response = await fetch(path, body && { method: 'POST', body: JSON.stringify(body) });
  return (await response.json()) as Answer;
}

async function dealExample(kind: string): Promise<Game> {
  const path = `/v1/games/${kind}/new`;
  const { paths } = await call<Spec>('/openapi.json');
  const game = await call<Game>(path, paths[path]?.post?.requestBody?.content['application/json']?.example ?? {});
  lastDealt.set(kind, game.id);
  return game;
}

/** A score needs a finished game. In the example kind, trying every square is sure to win. */
async function won(kind: string): Promise<Game> {
  let game = await dealExample(kind);
  while (kind === 'where-is-it' && game.legalMoves?.[0]) game = await call<Game>(game.links.play, game.legalMoves[0]);
  return game;
}

async function gameFor(kind: string, action: string): Promise<string> {
  const id = lastDealt.get(kind);
  if (id === undefined) return (await (action === 'score' ? won(kind) : dealExample(kind))).id;
  return id;
}

async function requestInterceptor(request: SwaggerRequest): Promise<SwaggerRequest> {
  const [, kind, action] = new RegExp(`/v1/games/([\\w-]+)/${EXAMPLE_GAME}/(\\w+)`).exec(request.url) ?? [];
  if (kind && action) request.url = request.url.replace(EXAMPLE_GAME, await gameFor(kind, action));
  return request;
}

function responseInterceptor(response: SwaggerResponse): SwaggerResponse {
  const { id, kind, legalMoves } = response.body ?? {};
  if (response.status === 201 && id && kind && legalMoves !== undefined) lastDealt.set(kind, id);
  return response;
}

// Swagger UI starts in a load handler of its own, which was added first.
addEventListener('load', () => Object.assign(ui.getConfigs(), { requestInterceptor, responseInterceptor }));
