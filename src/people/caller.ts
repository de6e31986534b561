import { matchesDigest } from '../common/secrets';
import { phrase } from '../kit/message';
import { Refusal } from '../kit/refusal';
import type { StoredGroup } from '../store/groups';
import type { StoredPlayer } from '../store/players';

/** What a request shows to say who is calling. */
export interface Credential {
  /** A player without one is signed in to a host app. */
  token: string | null;
  /** The member for whom a group's key is acting. */
  externalId: string | null;
}

/**
 * Who is calling, as `Credentials` has identified them. The player or group is cached, and may be a few seconds old.
 */
export type Caller = Identity & {
  /** The one that they read. Without it, English. */
  language?: string;
};

type Identity =
  | { role: 'anonymous' }
  /** A seat's or an owner's token. Only the game or the challenge that it belongs to can tell whether it is good. */
  | { role: 'bearer'; token: string }
  | { role: 'admin' }
  /** Whoever has METRICS_TOKEN. */
  | { role: 'monitor' }
  | { role: 'player'; player: StoredPlayer; credential: Credential }
  | { role: 'group'; group: StoredGroup; credential: Credential }
  /** A token or key that no longer works, or never did. It may only repeat the request that revoked it. */
  | { role: 'revoked'; credential: Credential; refusal: Refusal };

export const ANONYMOUS: Caller = { role: 'anonymous' };

/** Whether the caller has the seat's or owner's token whose hash this is. */
export function holdsToken(caller: Caller, tokenDigest: string | null): boolean {
  return tokenDigest !== null && 'token' in caller && matchesDigest(caller.token, tokenDigest);
}

export function playerOf(caller: Caller): StoredPlayer | null {
  return caller.role === 'player' ? caller.player : null;
}

/** Whether the caller is known by a host app's login. */
export function isHosted(caller: Caller): boolean {
  return caller.role === 'player' && caller.credential.token === null;
}

/** The group that the caller is a member of, or has the key of. */
export function groupOf(caller: Caller): StoredGroup | null {
  return caller.role === 'group' ? caller.group : (playerOf(caller)?.group ?? null);
}

/** The id of the caller's player or, for a key that acts for itself, of its group. */
export function holderIdOf(caller: Caller): string | null {
  return (playerOf(caller) ?? groupOf(caller))?.id ?? null;
}

/** The group whose key the caller has shown, also if it is acting for a member. */
export function keyHolderOf(caller: Caller): StoredGroup | null {
  return caller.role === 'player' && caller.credential.externalId === null ? null : groupOf(caller);
}

/** Whether the caller is a member of a group, by their own token or by the group's key acting for them. */
export function isMember(caller: Caller): boolean {
  return caller.role === 'player' && caller.player.groupId !== null;
}

/** Turns a caller away: as unknown, or as known but not allowed. `detail` says whom it takes. */
export function denial(caller: Caller, detail: string, sentence = phrase('caller.notAllowed')): Refusal {
  if (caller.role === 'revoked') return caller.refusal;
  if (caller.role !== 'anonymous' && caller.role !== 'bearer') return new Refusal('forbidden', sentence, { detail });
  return new Refusal('unauthorized', phrase('caller.mustSignIn'), { detail, remedy: { do: 'send-token' } });
}

export function requirePlayer(caller: Caller, what: string): StoredPlayer {
  if (caller.role === 'player') return caller.player;
  throw denial(caller, `${what} takes a player's token, or a group's key that acts for a member.`);
}

export function unknownCredential(): Refusal {
  return new Refusal('unauthorized', phrase('caller.signedOut'), {
    detail: 'This token or key is unknown. It may have been revoked, or its player or group deleted.',
  });
}
