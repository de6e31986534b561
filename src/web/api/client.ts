import createClient from 'openapi-fetch';
import type { paths } from '../../generated/api';
import { currentPlayer, noteRefusedToken } from '../player/session';
import { ROOT } from '../root';
import { forget, recall, remember } from '../storage';
import { fetchWithRetries } from './connection';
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
  readonly status: number;

  constructor(status: number, problem: Partial<Schemas['Problem']> | undefined) {
    super(problem?.message ?? `Something went wrong (error ${status}), so please try again.`);
    this.status = status;
  }
}

/** The body of a good answer. Any other is thrown as an `ApiError`. */
export async function bodyOf<Body>(call: Promise<{ data?: Body; error?: unknown; response: Response }>): Promise<Body> {
  const { data, error, response } = await call;
  if (!response.ok) throw new ApiError(response.status, error as Schemas['Problem'] | undefined);
  return data as Body;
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

/** Sends a request under a key that is kept until it is answered, so that not even a reload makes it count twice. */
export async function withLastingKey<Answer>(
  request: object,
  send: (headers: { 'Idempotency-Key': string }) => Promise<Answer>,
): Promise<Answer> {
  const name = JSON.stringify(request);
  const key = recall('unanswered', name) ?? randomKey();
  remember('unanswered', name, key);
  try {
    return await send({ 'Idempotency-Key': key });
  } finally {
    forget('unanswered', name);
  }
}

/** Not `crypto.randomUUID`, which browsers withhold from a classroom server on plain HTTP. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
