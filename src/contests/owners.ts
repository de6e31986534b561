import { phrase } from '../kit/message';
import { Refusal } from '../kit/refusal';
import type { Caller } from '../people/caller';
import { checkLabel, requirePolite } from '../people/labels';
import { may, requireRight, type Right } from '../people/rights';
import { boardOfChallenge } from '../store/listings';
import {
  isClosed,
  LONG_AGO,
  type ChallengeChanges,
  type ChallengeStore,
  type StoredChallenge,
} from '../store/challenges';
import { deletedList, noSuchChallenge, type Challenges } from './challenges';
import { movedTimes } from './times';
import type { Challenge, ChallengePatch } from './types';

/** A daily puzzle stays as it was dealt, and keeps its answers even from its group's key. */
const ON_A_DAILY: Right[] = ["read a challenge's results", 'remove an attempt'];

/** What the owner of a challenge may do with it. A group's key owns all of the group's. */
export class ChallengeOwners {
  constructor(
    private readonly store: ChallengeStore,
    private readonly challenges: Challenges,
    private readonly now: () => Date,
  ) {}

  async find(id: string, caller: Caller, right: Right): Promise<StoredChallenge> {
    const challenge = await this.challenges.require(id);
    requireRight(caller, right, challenge);
    if (challenge.date !== null && !ON_A_DAILY.includes(right)) {
      throw new Refusal('forbidden', phrase('daily.fixed'));
    }
    return challenge;
  }

  async change(typedId: string, caller: Caller, { title, ...times }: ChallengePatch): Promise<Challenge> {
    const challenge = await this.find(typedId, caller, 'change a challenge');
    const { id, groupId } = challenge;
    const changes: ChallengeChanges = movedTimes(times, challenge, this.now());
    if (title !== undefined) changes.title = checkLabel(title, '/title');
    // A member who made one of the group's challenges has its owner's token.
    if (changes.title && groupId !== null && !may(caller, 'manage a group', { groupId }))
      requirePolite(changes.title, phrase('rude.title'));
    const opens = changes.closesAt !== undefined && !isClosed(changes.closesAt, this.now());

    const changed = await this.store.change(id, changes, opens);
    if (changed === null) throw noSuchChallenge();
    if (changed === 'list-gone') throw deletedList();
    return this.challenges.show(changed, caller);
  }

  /** It takes many small commits. One that is cut short leaves the challenge closed, and can be asked for again. */
  async delete(typedId: string, caller: Caller): Promise<void> {
    const { id } = await this.find(typedId, caller, 'delete a challenge');
    await this.store.change(id, { closesAt: LONG_AGO }, false);
    for (let isGone = false; !isGone;) isGone = await this.store.continueDeleting(id, boardOfChallenge(id));
  }
}
