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
  method?: string;
  headers: Partial<Record<string, string>>;
  body?: unknown;
  userFetch?: (url: string, init: RequestInit) => Promise<Response>;
}

type Answer = Game | Schemas['Challenge' | 'CreatedChallenge' | 'CreatedWordList' | 'AttemptPage'];

interface SwaggerResponse {
  url: string;
  ok: boolean;
  body?: Answer;
}

const MY_CHALLENGE = `challenges/${EXAMPLE_CHALLENGE}`;
const JOIN = /\/join(\?|$)/;
/** With GET these need no owner, and what they show depends on the player or group that asks. */
const CHALLENGE_OR_BOARD = /\/challenges\/[^/?]+(\/leaderboard)?(\?|$)/;

/** By the part of a path that it takes the place of. */
const lastGot = new Map<string, { id: string; joinCode?: string | null }>();
/** A seat's or an owner's token, by the id of its game, challenge or list. */
const tokens = new Map<string, string | undefined>();

/** Swagger UI shows an answer only when it has ended, and a stream never does. */
async function firstEvent(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  const reader = response.body?.getReader();
  const chunk = await reader?.read();
  await reader?.cancel();
  return Object.defineProperty(new Response(chunk?.value, response), 'url', { value: url });
}

export function requestInterceptor(request: SwaggerRequest): SwaggerRequest {
  for (const [example, { id, joinCode }] of lastGot) {
    if (!request.url.includes(example)) continue;
    request.url = request.url.replace(example, example.replace(/[^/]+$/, id));
    if (joinCode && typeof request.body === 'string') request.body = request.body.replace(EXAMPLE_CODE, joinCode);
    const token = tokens.get(id);
    if (token && takesOwnToken(request)) request.headers.Authorization = `Bearer ${token}`;
  }
  if (typeof request.body === 'string') request.body = withGameId(request.body);
  if (/\/events(\?|$)/.test(request.url)) request.userFetch = firstEvent;
  return request;
}

/** For a body that names a game by its kind and id. */
function withGameId(body: string): string {
  const [, kind = ''] = /"kind":\s*"([^"]+)"/.exec(body) ?? [];
  const game = lastGot.get(`games/${kind}/${EXAMPLE_GAME}`);
  return game ? body.replace(`"${EXAMPLE_GAME}"`, `"${game.id}"`) : body;
}

/** Whether the token that came with a game, challenge or list is sent in place of the one in Authorize. */
function takesOwnToken({ url, method, headers }: SwaggerRequest): boolean {
  if (method === 'GET' && CHALLENGE_OR_BOARD.test(url)) return headers.Authorization === undefined;
  return !JOIN.test(url);
}

export function responseInterceptor(response: SwaggerResponse): SwaggerResponse {
  const { url, ok, body } = response;
  if (!ok || typeof body !== 'object') return response;
  if ('legalMoves' in body) rememberGame(body, url);
  if ('opensAt' in body) lastGot.set(MY_CHALLENGE, { id: body.id });
  else if ('ownerToken' in body) lastGot.set(`word-lists/${EXAMPLE_LIST}`, { id: body.id });
  if ('ownerToken' in body) tokens.set(body.id, body.ownerToken);
  if ('items' in body && url.includes('/attempts') && body.items[0]) {
    lastGot.set(`attempts/${EXAMPLE_ATTEMPT}`, { id: body.items[0].id });
  }
  return response;
}

function rememberGame({ id, kind, online, challenge, highScore }: Game, url: string): void {
  lastGot.set(`games/${kind}/${EXAMPLE_GAME}`, { id, joinCode: online?.joinCode });
  const [, idOrNew = ''] = /\/v1\/games\/[^/]+\/([^/?]+)/.exec(url) ?? [];
  // A seat's token is shown once, and holds for the later rounds too. A player who joins takes a seat that has none.
  tokens.set(id, online?.token ?? (JOIN.test(url) ? undefined : tokens.get(idOrNew)));
  if (challenge && idOrNew === 'new') lastGot.set(MY_CHALLENGE, { id: challenge });
  if (highScore?.entryId) lastGot.set(`scores/${EXAMPLE_ENTRY}`, { id: highScore.entryId });
}
