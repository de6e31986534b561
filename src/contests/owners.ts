import { checkLabel, requirePolite } from '../people/labels';
import { managesGroup, owns, type Caller } from '../people/caller';
import { Refusal } from '../kit/refusal';
import { boardOfChallenge } from '../scores/boards';
import {
  isClosed,
  LONG_AGO,
  type ChallengeChanges,
  type ChallengeStore,
  type StoredChallenge,
} from '../store/challenges';
import { deletedList, noSuchChallenge, type Challenges } from './challenges';
import { closingTime } from './closing';
import type { Challenge, ChallengePatch } from './types';

/** The admin may remove what anyone has made, but not read or change it. A daily puzzle stays as it was dealt. */
const RIGHTS = {
  'read results': { admin: false, onDaily: true },
  'remove attempts': { admin: true, onDaily: true },
  'read answers': { admin: false, onDaily: false },
  change: { admin: false, onDaily: false },
  delete: { admin: true, onDaily: false },
};

/** What the owner of a challenge may do with it. A group's key owns all of the group's. */
export class ChallengeOwners {
  constructor(
    private readonly store: ChallengeStore,
    private readonly challenges: Challenges,
    private readonly now: () => Date,
  ) {}

  async find(id: string, caller: Caller, purpose: keyof typeof RIGHTS): Promise<StoredChallenge> {
    const challenge = await this.challenges.require(id);
    const { admin, onDaily } = RIGHTS[purpose];
    if (!owns(caller, challenge) && !(admin && caller.role === 'admin')) {
      throw new Refusal('forbidden', 'Only whoever made this challenge can do that.', {
        detail: "This takes the challenge's `ownerToken`, or its group's key.",
      });
    }
    if (challenge.date !== null && !onDaily) throw new Refusal('forbidden', 'That cannot be done with a daily puzzle.');
    return challenge;
  }

  async change(typedId: string, caller: Caller, { title, closesAt }: ChallengePatch): Promise<Challenge> {
    const { id, groupId } = await this.find(typedId, caller, 'change');
    const changes: ChallengeChanges = {};
    if (title !== undefined) changes.title = checkLabel(title, '/title');
    // A member who made one of the group's challenges has its owner's token.
    if (changes.title && groupId !== null && !managesGroup(caller, groupId)) requirePolite(changes.title, 'That title');
    if (closesAt !== undefined) changes.closesAt = closesAt === null ? null : closingTime(closesAt);
    const opens = changes.closesAt !== undefined && !isClosed(changes.closesAt, this.now());

    const changed = await this.store.change(id, changes, opens);
    if (changed === null) throw noSuchChallenge();
    if (changed === 'list-gone') throw deletedList();
    return this.challenges.show(changed, caller);
  }

  /** It takes many small commits. One that is cut short leaves the challenge closed, and can be asked for again. */
  async delete(typedId: string, caller: Caller): Promise<void> {
    const { id } = await this.find(typedId, caller, 'delete');
    await this.store.change(id, { closesAt: LONG_AGO }, false);
    for (let isGone = false; !isGone;) isGone = await this.store.continueDeleting(id, boardOfChallenge(id));
  }
}
