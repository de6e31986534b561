import { phrase } from '../kit/message';
import { Refusal } from '../kit/refusal';
import { denial, groupOf, holdsToken, keyHolderOf, type Caller } from './caller';

// Who may do what. A route's `@Security` only says which kinds of caller get as far as this.

/** Whose a thing is. */
export interface Ownership {
  groupId: string | null;
  /** A hash of a list's or a challenge's own token. */
  ownerDigest?: string | null;
  playerId?: string;
  /** Of a group that shows its boards to anyone. */
  public?: boolean;
}

/** What a caller may be to a thing, and what it takes to be that. */
const RELATIONS = {
  owner: {
    holds: (caller, { ownerDigest = null }) => holdsToken(caller, ownerDigest),
    takes: 'its `ownerToken`',
  },
  self: {
    holds: (caller, { playerId }) => caller.role === 'player' && caller.player.id === playerId,
    takes: "the player's own token",
  },
  selfUnlessMember: {
    holds: (caller, { playerId, groupId }) =>
      caller.role === 'player' && caller.player.id === playerId && (groupId === null || keyHolderOf(caller) !== null),
    takes: 'the token of a player of no group',
  },
  key: {
    holds: (caller, { groupId }) => caller.role === 'group' && caller.group.id === groupId,
    takes: "the group's key",
  },
  keyForAnyone: {
    holds: (caller, { groupId }) => keyHolderOf(caller)?.id === groupId,
    takes: "the group's key, also as it acts for a member",
  },
  member: {
    holds: (caller, { groupId }) => groupOf(caller)?.id === groupId,
    takes: "a member's token",
  },
  public: { holds: (_caller, thing) => thing.public === true, takes: 'a group that is `public`' },
  admin: { holds: ({ role }) => role === 'admin', takes: "the server's ADMIN_TOKEN" },
} satisfies Record<string, { holds(caller: Caller, thing: Ownership): boolean; takes: string }>;

/** The admin may read and remove what anyone has made, but not change it. */
const RIGHTS = {
  'read a player': ['self', 'key', 'admin'],
  'ban a player': ['key', 'admin'],
  'change a player': ['self', 'key'],
  'delete a player': ['selfUnlessMember', 'key', 'admin'],

  'read a group': ['key', 'member', 'admin'],
  'read all of a group': ['key', 'admin'],
  "read a group's boards": ['key', 'member', 'public', 'admin'],
  'see external ids on boards': ['keyForAnyone', 'admin'],
  'manage a group': ['key'],
  "replace a group's key": ['key', 'admin'],
  'delete a group': ['key', 'admin'],

  'read a list': ['owner', 'key', 'admin'],
  'delete a list': ['owner', 'key', 'admin'],

  "read a challenge's results": ['owner', 'key', 'admin'],
  "read a challenge's answers": ['owner', 'key', 'admin'],
  "see a challenge's list": ['owner', 'key', 'admin'],
  'change a challenge': ['owner', 'key'],
  'remove an attempt': ['owner', 'key', 'admin'],
  'delete a challenge': ['owner', 'key', 'admin'],

  'remove a score': ['owner', 'key', 'admin'],
} satisfies Record<string, (keyof typeof RELATIONS)[]>;

export type Right = keyof typeof RIGHTS;

export function may(caller: Caller, right: Right, thing: Ownership): boolean {
  return RIGHTS[right].some((relation) => RELATIONS[relation].holds(caller, thing));
}

export function requireRight(caller: Caller, right: Right, thing: Ownership): void {
  if (!may(caller, right, thing)) throw withoutRight(caller, right);
}

export function withoutRight(caller: Caller, right: Right): Refusal {
  const relations: (keyof typeof RELATIONS)[] = RIGHTS[right];
  const detail = `To ${right} takes ${relations.map((relation) => RELATIONS[relation].takes).join(', or ')}.`;
  // Where any token might be the owner's, one that is not is known to be wrong, and signing in would not help.
  if (relations.includes('owner')) return new Refusal('forbidden', phrase('caller.notOwner'), { detail });
  return denial(caller, detail);
}
