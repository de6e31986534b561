import createClient from 'openapi-fetch';
import type { paths } from '../../generated/api';
import { currentPlayer, noteRefusedToken } from '../player/session';
import { ROOT } from '../root';
import { forget, recall, remember } from '../storage';
import { fetchWithRetries } from './connection';
import { MAX_PAGE_SIZE } from './limits';
import type { Schemas } from './types';

export const client = createClient<paths, 'application/json'>({ baseUrl: ROOT, fetch: fetchWithRetries });

let clockErrorMs = 0;

client.use({
  onResponse({ request, response }) {
    if (response.status === 401) noteRefusedToken(request.headers.get('Authorization')?.replace('Bearer ', '') ?? '');
    // The header is cut to whole seconds, so a small difference says nothing.
    const difference = Date.parse(response.headers.get('Date') ?? '') + 500 - Date.now();
    clockErrorMs = Math.abs(difference) > 2000 ? difference : 0;
  },
});

/** Deadlines go by the server's clock, and a school's tablets are often minutes out. */
export function serverTime(): number {
  return Date.now() + clockErrorMs;
}

/** An error answer. The message is the problem's own, which is written for a player. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly problem: Partial<Schemas['Problem']> | undefined,
  ) {
    super(problem?.message ?? `Something went wrong (error ${status}), so please try again.`);
  }
}

export interface Answer<Body> {
  data?: Body;
  error?: unknown;
  response: Response;
}

/** The body of a good answer. Any other is thrown as an `ApiError`. */
export async function bodyOf<Body>(call: Promise<Answer<Body>>): Promise<Body> {
  const { data, error, response } = await call;
  if (!response.ok) throw new ApiError(response.status, error as Schemas['Problem'] | undefined);
  return data as Body;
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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function bearer(token: string | undefined): { Authorization?: string } {
  return token === undefined ? {} : { Authorization: `Bearer ${token}` };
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
  send: (headers: { 'Idempotency-Key': string }) => Promise<Answer<Body>>,
): Promise<Body> {
  const kept = recall('unanswered', name);
  const key = kept ?? randomKey();
  remember('unanswered', name, key);
  try {
    const made = await bodyOf(send({ 'Idempotency-Key': key }));
    forget('unanswered', name);
    return made;
  } catch (error) {
    if (!(error instanceof ApiError) || error.status >= 500) throw error;
    forget('unanswered', name);
    // The kept key may have been another request's.
    if (kept) return createOnce(name, send);
    throw error;
  }
}

/** Not `crypto.randomUUID`, which browsers withhold from a classroom server on plain HTTP. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
