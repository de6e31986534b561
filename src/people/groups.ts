import { UTC } from '../common/calendar';
import { pageByAge, type Page, type PageRequest } from '../common/paging';
import { digest, isRandomId, LONG_CODE_LENGTH, randomCode, randomId } from '../common/secrets';
import { phrase } from '../kit/message';
import { invalidField, invalidSetup, Refusal } from '../kit/refusal';
import type { GroupChanges, GroupStore, StoredGroup } from '../store/groups';
import type { PlayerStore } from '../store/players';
import { knownLanguage, TAGS } from '../text/languages';
import { ANONYMOUS, denial, groupOf, unknownCredential, type Caller } from './caller';
import type { Created, CreationContext, Creations } from './creations';
import { GROUP_PREFIX, type Credentials } from './credentials';
import { checkTimeZone } from './days';
import type { Deletions } from './deletions';
import { checkLabel } from './labels';
import { profileOf } from './players';
import { may, requireRight, withoutRight, type Ownership, type Right } from './rights';
import type { Group, GroupPatch, GroupWithKey, MemberName, NewGroup, PlayerProfile } from './types';

/** Stands for the caller's own group. */
export const MINE = 'mine';

interface Directory {
  find(where: { id: string }): Promise<StoredGroup | null>;
}

export interface GroupsParts {
  groups: GroupStore;
  players: PlayerStore;
  credentials: Credentials;
  creations: Creations;
  deletions: Deletions;
  /** Throws unless a word game can be dealt from the list. */
  requireList: (id: string) => Promise<void>;
  now: () => Date;
}

export class Groups {
  constructor(private readonly parts: GroupsParts) {}

  create(request: NewGroup, context: CreationContext): Promise<Created<GroupWithKey>> {
    const { groups, creations, now } = this.parts;
    creations.requireCreator(context.caller);
    return creations.once('group', request, context, {
      make: async (secret, receipt) => {
        const { wordList = null } = request;
        if (wordList !== null && isRandomId(wordList)) throw notOwnList();
        if (wordList !== null) await this.parts.requireList(wordList);
        const group = {
          id: randomId(),
          name: checkLabel(request.name, '/name'),
          timeZone: checkTimeZone(request.timeZone ?? UTC),
          public: request.public ?? false,
          open: true,
          wordList,
          language: checkedLanguage(request.language) ?? null,
          lastEvent: null,
          joinCode: randomCode(LONG_CODE_LENGTH),
          keyDigest: digest(GROUP_PREFIX + secret),
          createdAt: now(),
          deletedAt: null,
        };
        await groups.create(group, receipt);
        return { ...present(group), key: GROUP_PREFIX + secret };
      },
      again: async (secret, { madeId }) => ({
        ...present(found(await groups.find({ id: madeId }))),
        key: GROUP_PREFIX + secret,
      }),
    });
  }

  /** A group as it is stored now, if the caller has the right. */
  async find(id: string, caller: Caller, right: Right, among: Directory = this.parts.groups): Promise<StoredGroup> {
    const ownId = groupOf(caller)?.id;
    if (id === MINE && ownId === undefined) {
      if (caller.role === 'player') throw new Refusal('not-found', phrase('group.none'));
      throw denial(caller, "`mine` takes a group's key, or a member's token.");
    }
    const wanted = id === MINE ? (ownId ?? '') : id;
    const stored = await among.find({ id: wanted });
    if (!stored && wanted === ownId) throw unknownCredential();
    const group = found(stored);
    requireRight(caller, right, ownershipOf(group));
    return group;
  }

  async read(id: string, caller: Caller): Promise<Group> {
    const group = await this.find(id, caller, 'read a group');
    const seesCode = may(caller, 'read all of a group', ownershipOf(group));
    return { ...present(group), joinCode: seesCode ? group.joinCode : null };
  }

  /** For the admin. */
  async all(request: PageRequest): Promise<Page<Group>> {
    const page = await pageByAge('groups', request, (slice) => this.parts.groups.all(slice));
    return { ...page, items: page.items.map(present) };
  }

  async members(id: string, caller: Caller, request: PageRequest): Promise<Page<PlayerProfile>> {
    const group = await this.find(id, caller, 'read all of a group');
    const page = await pageByAge('members', request, (slice) => this.parts.players.members(group.id, slice));
    return { ...page, items: page.items.map(profileOf) };
  }

  /** What members may know of each other, so as to invite them. */
  async names(id: string, caller: Caller, request: PageRequest): Promise<Page<MemberName>> {
    const group = await this.find(id, caller, 'read a group');
    const page = await pageByAge('members', request, (slice) => this.parts.players.members(group.id, slice));
    return { ...page, items: page.items.filter(({ ban }) => ban === null).map(({ id, name }) => ({ id, name })) };
  }

  async change(id: string, patch: GroupPatch, caller: Caller): Promise<Group> {
    const group = await this.find(id, caller, 'manage a group');
    const name = patch.name === undefined ? undefined : checkLabel(patch.name, '/name');
    if (typeof patch.wordList === 'string') await this.parts.requireList(patch.wordList);
    const changed = await this.update(group, { ...patch, name, language: checkedLanguage(patch.language) });
    if (changed.wordList !== group.wordList || changed.language !== group.language) this.parts.credentials.forget();
    return changed;
  }

  async renewJoinCode(id: string, caller: Caller): Promise<Group> {
    return this.update(await this.find(id, caller, 'manage a group'), { joinCode: randomCode(LONG_CODE_LENGTH) });
  }

  /** A retry with the old key and the same Idempotency-Key gets the same new key, until that one is replaced too. */
  renewKey(id: string, { caller, idempotencyKey }: CreationContext): Promise<Created<GroupWithKey>> {
    const { groups, credentials, creations } = this.parts;
    // By the time of a repeat the old key names no group, so the receipt belongs to the key itself.
    const shown = 'credential' in caller ? caller.credential : null;
    const what = shown ? `successor of ${JSON.stringify([shown.token, shown.externalId])}` : 'key';
    const context = { caller: shown ? ANONYMOUS : caller, idempotencyKey };
    return creations.once(what, shown ? {} : { id }, context, {
      make: async (secret, receipt) => {
        if (caller.role === 'revoked') throw caller.refusal;
        const key = GROUP_PREFIX + secret;
        // This server may not have heard yet that the caller's key has been replaced.
        const replaces = caller.role === 'group' ? caller.group.keyDigest : undefined;
        const old = await this.find(id, caller, "replace a group's key");
        const group = await groups.replaceKey(old.id, { keyDigest: digest(key), replaces }, receipt);
        if (!group && shown) throw unknownCredential();
        credentials.revoked(old.id);
        return { ...present(found(group)), key };
      },
      again: async (secret, { madeId }) => {
        const key = GROUP_PREFIX + secret;
        const group = await groups.find({ keyDigest: digest(key) });
        if (shown && (!group || ![MINE, madeId].includes(id))) throw unknownCredential();
        credentials.revoked(madeId);
        return { ...present(found(group)), key };
      },
    });
  }

  /** If the deletion is already under way, a repeated request waits for it to finish. */
  async delete(id: string, asking: Caller): Promise<void> {
    const { credentials, deletions } = this.parts;
    const caller = await credentials.identifyDuringDeletion(asking);
    if (asking.role === 'revoked' && id !== MINE && !may(caller, 'delete a group', { groupId: id }))
      throw asking.refusal;
    if (caller.role === 'player') throw withoutRight(asking, 'delete a group');
    await deletions.deleteGroup((await this.find(id, caller, 'delete a group', deletions.candidates.groups)).id);
  }

  private async update({ id }: StoredGroup, changes: GroupChanges): Promise<Group> {
    const changed = await this.parts.groups.update(id, changes);
    if (changed === 'not-its-list') throw notOwnList();
    return present(found(changed));
  }
}

export function ownershipOf(group: StoredGroup): Ownership {
  return { groupId: group.id, public: group.public };
}

function present(group: StoredGroup): Group {
  const { id, name, timeZone, open, joinCode, wordList, language, createdAt } = group;
  return {
    id,
    name,
    timeZone,
    public: group.public,
    open,
    joinCode,
    wordList,
    language,
    createdAt: createdAt.toISOString(),
  };
}

function checkedLanguage(asked: string | null | undefined): string | null | undefined {
  const known = typeof asked === 'string' ? knownLanguage(asked) : asked;
  if (known !== undefined || asked === undefined) return known;
  throw invalidField('/language', `\`language\` must be one of: ${TAGS.join(', ')}.`, phrase('language.unknown'));
}

function notOwnList(): Refusal {
  return invalidSetup(
    phrase('group.notItsList'),
    "`wordList` must be a built-in list, or one made with this group's key.",
  );
}

function found(group: StoredGroup | null): StoredGroup {
  if (!group) throw new Refusal('not-found', phrase('group.notFound'));
  return group;
}
