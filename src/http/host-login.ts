import type { IncomingMessage } from 'node:http';
import type { Request } from 'express';
import type { HostUser } from '../people/hosted';
import { isFromOwnPage } from './place';

/** A host app's. What it returns is checked, as it may be written in JavaScript. */
export type Identify = (request: IncomingMessage) => unknown;

const ID = /^[^\p{Cc}\p{Cs}]{1,255}$/u;

/** Who is signed in to the host app. It will read cookies, which another site could make a browser send. */
export async function hostUserOf(request: Request, identify: Identify): Promise<HostUser | null> {
  if (isFromElsewhere(request)) return null;
  let user;
  try {
    user = (await identify(request)) as { id?: unknown; name?: unknown } | null | undefined;
  } catch (cause) {
    throw new Error('identify has failed', { cause });
  }
  if (!user) return null;
  const id = ['string', 'bigint'].includes(typeof user.id) || Number.isFinite(user.id) ? String(user.id) : '';
  if (!ID.test(id)) throw new Error('identify must give null, or an `id` that is a number or 1 to 255 characters');
  return { id, name: typeof user.name === 'string' ? user.name : '' };
}

/** A program sends neither header, and nor does a browser that reads its own origin over plain HTTP. */
function isFromElsewhere(request: Request): boolean {
  const { origin, 'sec-fetch-site': site } = request.headers;
  return (site ?? origin) !== undefined && site !== 'none' && !isFromOwnPage(request);
}
