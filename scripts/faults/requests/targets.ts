import { randomUUID } from 'node:crypto';
import type { Page } from '../../../src/common/paging';
import type { Random } from '../../../src/kit/random';
import type { GameOf } from '../../../src/play/types';
import { bearer, post, type Headers, type Request } from '../../http';
import type { Harness } from '../harness';
import { SimonPlayer } from '../simon-player';
import type { Route } from './routes';

/** A request that would succeed, ready to be mutated. */
export interface Target {
  route: Route;
  /** The values in its path. */
  values: Record<string, string>;
  request: Request;
  /** Good credentials that have no right to what the request names. */
  strangers: Headers[];
  /** On a route that makes something, an Idempotency-Key with which the request has been granted. */
  spentKey: string | null;
}

/** Gives the parts of the request to replace, or null if this mutation does not apply to it. */
export type Mutation = (target: Target, random: Random) => Partial<Request> | null;

interface Parts {
  values?: Record<string, string>;
  body?: unknown;
  credential?: Headers;
}

const CHALLENGE = { kind: 'simon', title: 'Week 1' };

export function fillPath(template: string, values: Record<string, string>): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? '');
}

/** Makes whatever the route needs, such as a game of its own. */
export async function targetFor(harness: Harness, route: Route, strangers: Headers[]): Promise<Target> {
  const { values = {}, body = route.example, credential = {} } = await partsFor(harness, route);
  const request = {
    method: route.method,
    path: fillPath(route.template, values),
    headers: credential,
    body: typeof body === 'object' ? JSON.stringify(body) : (body as string | undefined),
  };
  const spentKey = route.isCreation ? randomUUID() : null;
  if (spentKey) await harness.client.sendWithRetries({ ...request, headers: { 'idempotency-key': spentKey } });
  return { route, values, request, strangers, spentKey };
}

async function partsFor(harness: Harness, { method, template }: Route): Promise<Parts> {
  const create = (path: string, body: object) =>
    harness.client.sendWithRetries<{ id: string; ownerToken: string }>(post(path, body));
  const [, kind, action = 'state'] = /^\/v1\/games\/([^/]+)\/\{id\}\/?(\w+)?/.exec(template) ?? [];
  if (kind) return gameParts(harness, kind === '{kind}' ? null : kind, action);
  const isAdminsList = method === 'GET' && ['/v1/players', '/v1/groups'].includes(template);
  if (template === '/metrics' || isAdminsList) return { credential: bearer(harness.adminToken) };
  if (template.includes('{board}')) return { values: { board: 'simon' } };
  if (template.includes('{kind}')) return { values: { kind: 'simon' } };
  if (template === '/v1/codes/lookup') return { body: { code: (await create('/v1/challenges', CHALLENGE)).id } };
  if (template === '/v1/players/{id}/games' && method === 'POST') {
    const { id } = await create('/v1/games/memory/new', {});
    return { ...(await playerParts(harness, template)), body: { kind: 'memory', id } };
  }
  if (template.startsWith('/v1/players/{id}')) return playerParts(harness, template);
  if (template.startsWith('/v1/groups/{id}')) {
    const group = await harness.roster.addGroup();
    await harness.roster.addPlayer(group);
    return { values: { id: group.id }, credential: bearer(group.key) };
  }
  if (template.startsWith('/v1/challenges/{id}')) {
    const { id, ownerToken } = await create('/v1/challenges', CHALLENGE);
    await create('/v1/games/simon/new', { challenge: id, players: [{ name: 'Otter' }] });
    const credential = bearer(ownerToken);
    const { items } = await harness.client.sendWithRetries<Page<{ id: string }>>({
      method: 'GET',
      path: `/v1/challenges/${id}/attempts`,
      headers: credential,
    });
    const isOpen = method === 'GET' && /(\}|leaderboard|events)$/.test(template);
    return { values: { id, attemptId: items[0]?.id ?? '' }, credential: isOpen ? {} : credential };
  }
  if (template.startsWith('/v1/word-lists/{id}')) {
    const { id, ownerToken } = await create('/v1/word-lists', { name: 'Week 1', words: ['otter'] });
    const isOpen = method === 'GET' && template.endsWith('}');
    return { values: { id }, credential: isOpen ? {} : bearer(ownerToken) };
  }
  if (template === '/v1/scores/{id}') {
    const player = await finishedGame(harness);
    await player.claim('Otter');
    return { values: { id: player.game.highScore?.entryId ?? '' }, credential: bearer(harness.adminToken) };
  }
  return {};
}

/** Some of the routes are called with a token and some through a group's key, so that both are mutated. */
async function playerParts({ roster }: Harness, template: string): Promise<Parts> {
  const isByKey = /\/(games|codes)$/.test(template);
  const { id, credential } = await roster.addPlayer(isByKey ? await roster.addGroup() : null, 'key');
  return { values: { id }, credential };
}

async function gameParts(harness: Harness, ownKind: string | null, action: string): Promise<Parts> {
  if (action === 'score' || action === 'next') {
    return { values: { kind: 'simon', id: (await finishedGame(harness)).game.id } };
  }
  const kind = ownKind ?? 'tic-tac-toe';
  // The games for two are played online, so that requests with tokens are mutated too.
  const isOnline = kind.endsWith('tic-tac-toe') && ['move', 'resign', 'join'].includes(action);
  const dealt = await harness.client.sendWithRetries<GameOf>(
    post(`/v1/games/${kind}/new`, isOnline ? { online: true } : {}),
  );
  const values = { kind, id: dealt.id };
  const invitation = { code: dealt.online?.joinCode };
  if (action === 'join') return { values, body: invitation };
  const game = isOnline ? await harness.client.sendWithRetries<GameOf>(post(dealt.links.join, invitation)) : dealt;
  const isPlay = action === 'move' || action === 'guess';
  const token = dealt.online?.token;
  return { values, body: isPlay ? game.legalMoves?.[0] : undefined, credential: token ? bearer(token) : {} };
}

async function finishedGame({ client }: Harness): Promise<SimonPlayer> {
  const player = await SimonPlayer.deal(client);
  await player.finishWith(1);
  return player;
}
