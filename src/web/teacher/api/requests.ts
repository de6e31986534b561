import { ApiError, bearer, bodyOf, randomKey } from '../../api/client';
import type { Schemas } from '../../api/types';
import { forget, recall, remember } from '../../storage';

const PAGE_SIZE = 200;

interface Answer<Body> {
  data?: Body;
  error?: unknown;
  response: Response;
}

/** The options of a request about one thing, made with a class's key. */
export function about(id: string, { key }: { key: string }) {
  return { params: { path: { id } }, headers: bearer(key) };
}

/** The same, for one page of a listing. */
export function pageAbout(id: string, { key }: { key: string }, cursor: string | undefined) {
  return { params: { path: { id }, query: { limit: PAGE_SIZE, cursor } }, headers: bearer(key) };
}

export async function allPages<Item>(
  load: (cursor: string | undefined) => Promise<Answer<{ items: Item[]; nextCursor: string | null }>>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await bodyOf(load(cursor));
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return items;
}

/** A refusal, with the facts that its problem document gives. */
export class Refused extends ApiError {
  constructor(
    status: number,
    readonly facts: Partial<Schemas['Problem']> | undefined,
  ) {
    super(status, facts);
  }
}

export async function bodyOrFacts<Body>(call: Promise<Answer<Body>>): Promise<Body> {
  const { data, error, response } = await call;
  if (!response.ok) throw new Refused(response.status, error as Schemas['Problem'] | undefined);
  return data as Body;
}

/**
 * Makes a thing once, however often its answer is lost: the key is kept until the server has said yes or no, so it
 * outlives a second press of the button, and a reload.
 */
export async function createOnce<Body>(
  what: 'class' | 'list' | 'challenge',
  send: (headers: { 'Idempotency-Key': string }) => Promise<Answer<Body>>,
): Promise<Body> {
  const kept = recall('unanswered', what);
  const key = kept ?? randomKey();
  remember('unanswered', what, key);
  try {
    const made = await bodyOrFacts(send({ 'Idempotency-Key': key }));
    forget('unanswered', what);
    return made;
  } catch (error) {
    if (!(error instanceof Refused) || error.status >= 500) throw error;
    forget('unanswered', what);
    // The kept key may have been another request's.
    if (kept) return createOnce(what, send);
    throw error;
  }
}

/** If the answer to a deletion is lost, its repeat finds nothing to delete, and that is no failure. */
export async function deletion(call: Promise<Answer<unknown>>, goneStatus = 404): Promise<void> {
  await bodyOf(call).catch(nullIfGone(goneStatus));
}

/** For `catch`: turns the status that means "it is gone" into null. */
export function nullIfGone(goneStatus = 404) {
  return (error: unknown): null => {
    if (error instanceof ApiError && error.status === goneStatus) return null;
    throw error;
  };
}
