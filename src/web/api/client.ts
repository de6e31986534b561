import createClient from 'openapi-fetch';
import type { paths } from '../../generated/api';
import { language } from '../language';
import { currentPlayer, noteRefusedToken } from '../player/session';
import { ROOT } from '../root';
import { recall, remember, withNewest, without } from '../storage';
import { ApiError, Unreachable } from './errors';
import { MAX_PAGE_SIZE } from './limits';
import { mayPass, retried } from './retries';

const TIMEOUT_MS = 30_000;
/** Longer than two of a stream's quick heartbeats. */
const HASTY_TIMEOUT_MS = 2500;
const MAX_REQUEST_KEYS = 20;

/** Every call gives a good answer, or throws. */
export const client = createClient<paths, 'application/json'>({ baseUrl: ROOT, fetch: send });

let clockErrorMs = 0;

/** Deadlines go by the server's clock, and a school's tablets are often minutes out. */
export function serverTime(): number {
  return Date.now() + clockErrorMs;
}

export function setServerTime(time: number): void {
  clockErrorMs = time - Date.now();
}

/**
 * A read is tried again by whatever loads it. A change is tried again here, each time as a copy of the same request,
 * so that it keeps its Idempotency-Key.
 */
export function send(request: Request): Promise<Response> {
  return request.method === 'GET' ? sendOnce(request, TIMEOUT_MS) : retried(() => sendOnce(request, TIMEOUT_MS));
}

/** For a move: a connection that has died silently is soon noticed, and left for another. */
export function sendInHaste(request: Request): Promise<Response> {
  return retried((failures) => sendOnce(request, hastyTimeoutMs(failures)));
}

/** It grows, in case the network is only slow. */
export function hastyTimeoutMs(failures: number): number {
  return Math.min(HASTY_TIMEOUT_MS * (1 + Math.floor(failures / 3)), TIMEOUT_MS);
}

async function sendOnce(request: Request, timeoutMs: number): Promise<Response> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), timeoutMs);
  let response;
  try {
    // Without this policy, some browsers hide the Origin by which the server knows its own page.
    request.headers.set('Accept-Language', language.tag);
    response = await fetch(request.clone(), { signal: giveUp.signal, referrerPolicy: 'same-origin' });
    // A connection can also drop halfway through the body.
    await response.clone().arrayBuffer();
  } catch {
    throw new Unreachable();
  } finally {
    clearTimeout(timer);
  }
  // The header is cut to whole seconds, so a small difference says nothing.
  const time = Date.parse(response.headers.get('Date') ?? '') + 500;
  if (Math.abs(time - serverTime()) > 2000) setServerTime(time);
  if (response.status === 401) noteRefusedToken(request.headers.get('Authorization')?.replace('Bearer ', '') ?? '');
  if (!response.ok) throw await ApiError.of(response);
  return response;
}

export interface Answer<Body> {
  data?: Body;
}

export async function bodyOf<Body>(call: Promise<Answer<Body>>): Promise<Body> {
  return (await call).data as Body;
}

export interface PageQuery {
  limit: number;
  cursor: string | undefined;
}

export async function allPages<Item>(
  load: (query: PageQuery) => Promise<Answer<{ items: Item[]; nextCursor: string | null }>>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await bodyOf(load({ limit: MAX_PAGE_SIZE, cursor }));
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return items;
}

export function bearer(token: string | undefined): { Authorization?: string } {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/** Signs a request as whoever is playing on this device, if anyone. */
export function asPlayer(): { Authorization?: string } {
  return bearer(currentPlayer()?.token);
}

/**
 * Makes a thing once, however often its answer is lost. The Idempotency-Key is kept under `name` until the server has
 * said yes or no, so it outlives a second press of the button, and a reload.
 */
export async function createOnce<Body>(
  name: string,
  create: (headers: { 'Idempotency-Key': string }) => Promise<Answer<Body>>,
): Promise<Body> {
  const keys = () => recall('requestKeys') ?? {};
  const kept = keys()[name];
  const key = kept ?? randomKey();
  remember('requestKeys', withNewest(keys(), name, key, MAX_REQUEST_KEYS));
  try {
    const made = await bodyOf(create({ 'Idempotency-Key': key }));
    remember('requestKeys', without(keys(), name));
    return made;
  } catch (error) {
    if (!(error instanceof ApiError) || mayPass(error)) throw error;
    remember('requestKeys', without(keys(), name));
    // The kept key may have been another request's.
    if (kept) return createOnce(name, create);
    throw error;
  }
}

/** Not `crypto.randomUUID`, which browsers withhold from a classroom server on plain HTTP. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
