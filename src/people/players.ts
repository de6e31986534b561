import { UTC } from '../common/calendar';
import { nameKey } from '../common/name-keys';
import { pageByAge, type Page, type PageRequest } from '../common/paging';
import { digest, LONG_CODE_LENGTH, randomCode, tidyCode } from '../common/secrets';
import { phrase } from '../kit/message';
import { invalidField, Refusal } from '../kit/refusal';
import type { GroupStore } from '../store/groups';
import {
  newPlayerRow,
  type Grant,
  type PlayerRow,
  type PlayerStore,
  type SignedIn,
  type StoredPlayer,
} from '../store/players';
import type { Bans } from './bans';
import { denial, keyHolderOf, requirePlayer, unknownCredential, type Caller } from './caller';
import type { Created, CreationContext, Creations } from './creations';
import { PLAYER_PREFIX, type Credentials } from './credentials';
import { calendarOf, checkTimeZone, movedTo } from './days';
import type { Deletions } from './deletions';
import { checkName, missingName } from './names';
import { may, requireRight, withoutRight, type Ownership, type Right } from './rights';
import type { DeviceCode, NewPlayer, PlayerPatch, PlayerProfile, SignedInPlayer } from './types';

/** Stands for the caller's own id. */
export const ME = 'me';

const CODE_LIFETIME_MS = 60 * 60 * 1000;

export interface PlayersParts {
  players: PlayerStore;
  groups: GroupStore;
  credentials: Credentials;
  creations: Creations;
  deletions: Deletions;
  bans: Bans;
  now: () => Date;
}

export function profileOf(player: PlayerRow): PlayerProfile {
  const { id, name, externalId, groupId, ban, createdAt } = player;
  const timeZone = groupId === null ? (player.timeZone ?? UTC) : null;
  return { id, name, externalId, group: groupId, timeZone, banned: ban !== null, createdAt: createdAt.toISOString() };
}

export class Players {
  constructor(private readonly parts: PlayersParts) {}

  /** Makes a player, or gives one more token to a player who exists. */
  signIn(request: NewPlayer, context: CreationContext): Promise<Created<{ player: SignedInPlayer; isNew: boolean }>> {
    const { players, creations, credentials } = this.parts;
    const answer = ({ player, isNew, hasChanged }: SignedIn, token: string) => {
      if (hasChanged) credentials.revoked(player.id);
      return { player: { ...profileOf(player), token }, isNew };
    };
    return creations.once('player', request, context, {
      make: async (secret, receipt) => {
        const token = PLAYER_PREFIX + secret;
        return answer(await this.admit(request, context.caller, { tokenDigest: digest(token), receipt }), token);
      },
      again: async (secret, { madeId, isNew }) => {
        const token = PLAYER_PREFIX + secret;
        const signedIn = await players.restoreToken(madeId, digest(token));
        if (!signedIn) throw noSuchPlayer();
        return answer({ ...signedIn, isNew }, token);
      },
    });
  }

  async find(id: string, caller: Caller, right: Right = 'read a player'): Promise<StoredPlayer> {
    const player = await this.load(id, caller);
    requireRight(caller, right, ownershipOf(player));
    return player;
  }

  /** For the admin. */
  async search(name: string, request: PageRequest): Promise<Page<PlayerProfile>> {
    const text = name.trim().normalize('NFC');
    const page = await pageByAge('players', request, (slice) => this.parts.players.named(text, slice));
    return { ...page, items: page.items.map(profileOf) };
  }

  async change(id: string, { name, timeZone, banned }: PlayerPatch, caller: Caller): Promise<PlayerProfile> {
    const player = await this.find(id, caller, banned === undefined ? 'change a player' : 'ban a player');
    if ((name ?? timeZone ?? banned) === undefined) throw missingName();
    if ((name ?? timeZone) !== undefined) requireRight(caller, 'change a player', ownershipOf(player));
    const zone = ownZone(timeZone, player.groupId !== null);
    if (name !== undefined) await this.rename(player, name, caller);
    if (zone !== null) {
      await this.parts.players.changeZone(player.id, (stored) => movedTo(zone, calendarOf(stored), this.parts.now()));
      this.parts.credentials.forget();
    }
    if (banned !== undefined) await this.parts.bans.set(player.id, banned);
    return profileOf(await this.load(player.id, caller));
  }

  async makeCode(id: string, caller: Caller): Promise<DeviceCode> {
    const player = await this.find(id, caller, 'change a player');
    requireUnhosted(player, "A code would outlast the host's logout. Sign in there on the other device.");
    const [code, now] = [randomCode(LONG_CODE_LENGTH), this.parts.now()];
    const expiresAt = new Date(now.getTime() + CODE_LIFETIME_MS);
    if (!(await this.parts.players.addCode(player.id, digest(code), expiresAt, now))) throw noSuchPlayer();
    return { code, expiresAt: expiresAt.toISOString() };
  }

  async signOut(id: string, caller: Caller): Promise<void> {
    const player = await this.find(id, caller, 'change a player');
    await this.parts.players.signOut(player.id);
    this.parts.credentials.revoked(player.id);
  }

  /** If the deletion is already under way, a repeated request waits for it to finish. */
  async delete(id: string, asking: Caller): Promise<void> {
    const { credentials, deletions } = this.parts;
    const caller = await credentials.identifyDuringDeletion(asking);
    const player = await this.load(id, caller, deletions.candidates.players);
    if (!may(caller, 'delete a player', ownershipOf(player))) throw withoutRight(asking, 'delete a player');
    await deletions.deletePlayer(player.id);
  }

  private async rename(player: StoredPlayer, name: string, caller: Caller): Promise<void> {
    requireUnhosted(player, "Their name follows the host app's.");
    const renamed = await this.parts.players.rename(
      player.id,
      naming(checkName(name), player),
      caller.role === 'group',
    );
    if (!renamed) throw noSuchPlayer();
    if (renamed === 'name-taken') throw nameTaken();
    if (renamed === 'name-set') throw nameSet();
    this.parts.credentials.forget();
  }

  private async load(
    id: string,
    caller: Caller,
    among: Pick<PlayerStore, 'find'> = this.parts.players,
  ): Promise<StoredPlayer> {
    const player = await among.find(id === ME ? requirePlayer(caller, '`me`').id : id);
    if (player) return player;
    throw id === ME ? unknownCredential() : noSuchPlayer();
  }

  private async admit(request: NewPlayer, caller: Caller, grant: Grant): Promise<SignedIn> {
    const { name, code, externalId } = request;
    const timeZone = ownZone(request.timeZone, code !== undefined || keyHolderOf(caller) !== null);
    const { players, creations, now } = this.parts;
    if (externalId !== undefined && !keyHolderOf(caller)) throw denial(caller, "`externalId` takes a group's key.");
    if (code !== undefined && name !== undefined && keyHolderOf(caller)) {
      throw invalidField('/code', "A group's key makes members of its own group. Leave out `code`.");
    }
    if (name === undefined) {
      if (code === undefined || externalId !== undefined) throw missingName();
      return this.spendCode(code, grant);
    }

    const checkedName = checkName(name);
    const joined = code === undefined ? null : await this.groupWithCode(code);
    const membership = { groupId: joined?.id ?? creations.ownerFor(caller), externalId: externalId ?? null };
    const row = {
      ...newPlayerRow(checkedName, now()),
      ...naming(checkedName, membership),
      ...membership,
      timeZone,
    };
    const outcome = await players.create(row, grant, { joinCode: joined?.joinCode, isByKey: caller.role === 'group' });
    if (outcome === 'no-group') throw joined ? unknownJoinCode() : unknownCredential();
    if (outcome === 'name-taken') throw nameTaken();
    if (outcome === 'name-set') throw nameSet();
    if (outcome === 'closed') {
      throw new Refusal('forbidden', phrase('group.closed'), {
        detail: 'The group is not `open`. Its key can open it, or add members itself.',
      });
    }
    return outcome;
  }

  private async groupWithCode(typed: string) {
    const joinCode = tidyCode(typed);
    const group = joinCode === null ? null : await this.parts.groups.find({ joinCode });
    if (!group) throw unknownJoinCode();
    return group;
  }

  private async spendCode(typed: string, grant: Grant): Promise<SignedIn> {
    const signedIn = await this.parts.players.spendCode(digest(tidyCode(typed) ?? ''), this.parts.now(), grant);
    if (signedIn) return signedIn;
    throw new Refusal('not-found', phrase('player.wrongCode'), {
      detail: "A device's code works once, and for an hour. To join a group with its code, send a `name` too.",
    });
  }
}

function ownZone(name: string | undefined, hasOne: boolean): string | null {
  if (name === undefined) return null;
  if (!hasOne) return checkTimeZone(name);
  throw invalidField(
    '/timeZone',
    "Leave out `timeZone`: a member has their group's, and a `code` brings a player's own.",
  );
}

function requireUnhosted({ hostId }: PlayerRow, detail: string): void {
  if (hostId !== null) throw new Refusal('forbidden', phrase('player.hosted'), { detail });
}

function ownershipOf({ id, groupId }: StoredPlayer): Ownership {
  return { playerId: id, groupId };
}

/** Only members without an external id need names that tell them apart. */
function naming(name: string, { groupId, externalId }: Pick<PlayerRow, 'groupId' | 'externalId'>) {
  return { name, nameKey: groupId !== null && externalId === null ? nameKey(name) : null };
}

function noSuchPlayer(): Refusal {
  return new Refusal('not-found', phrase('player.notFound'));
}

function unknownJoinCode(): Refusal {
  return new Refusal('not-found', phrase('group.wrongCode'), {
    detail: "No group has this `joinCode`. To use a code from a player's other device, leave out `name`.",
  });
}

function nameTaken(): Refusal {
  return new Refusal('name-taken', phrase('name.taken'), {
    detail: "Another member's name reads the same, letter case, spacing, invisible characters and lookalikes aside.",
  });
}

function nameSet(): Refusal {
  return new Refusal('forbidden', phrase('name.setByGroup'), {
    detail: "Once the group's key has renamed a member, only the key can rename them.",
  });
}
