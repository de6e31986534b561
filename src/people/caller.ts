import { digest, matchesDigest } from '../secrets';

/** Who is calling, as `Credentials` has made it out. */
export type Caller =
  | { role: 'anonymous' }
  /** A seat's or an owner's token. Only the game or the challenge that it belongs to can tell whether it is good. */
  | { role: 'bearer'; token: string }
  | { role: 'admin'; token: string };

export const ANONYMOUS: Caller = { role: 'anonymous' };

/** Whether the caller has the seat's or owner's token whose hash this is. */
export function holdsToken(caller: Caller, tokenDigest: string | null): boolean {
  return 'token' in caller && tokenDigest !== null && matchesDigest(caller.token, tokenDigest);
}

/** The one step that turns a credential into a caller. */
export class Credentials {
  constructor(private readonly adminToken: string | null) {}

  identify(token: string | null): Promise<Caller> {
    if (token === null) return Promise.resolve(ANONYMOUS);
    const isAdmin = this.adminToken !== null && matchesDigest(token, digest(this.adminToken));
    return Promise.resolve({ role: isAdmin ? 'admin' : 'bearer', token });
  }
}
