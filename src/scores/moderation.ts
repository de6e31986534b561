import { phrase } from '../kit/message';
import { Refusal } from '../kit/refusal';
import type { Caller } from '../people/caller';
import { requireRight, type Ownership } from '../people/rights';
import type { ChallengeStore } from '../store/challenges';
import { challengeOfBoard, isRemoved } from '../store/listings';
import type { PlayerStore } from '../store/players';
import type { ResultStore } from '../store/results';

interface Stores {
  results: ResultStore;
  challenges: ChallengeStore;
  players: PlayerStore;
}

/** Takes games off the leaderboards. */
export class Moderation {
  constructor(private readonly stores: Stores) {}

  async remove(id: string, caller: Caller): Promise<void> {
    const { results } = this.stores;
    const result = await results.find(id);
    if (!result || isRemoved(result)) {
      throw new Refusal('not-found', phrase('score.notFound'), {
        detail: 'There is no such entry. Copy its `id` from the leaderboard.',
      });
    }
    requireRight(caller, 'remove a score', await this.ownershipOf(result));
    await results.remove(id);
  }

  private async ownershipOf({ board, playerId }: { board: string; playerId: string | null }): Promise<Ownership> {
    const groupId = playerId === null ? null : ((await this.stores.players.find(playerId))?.groupId ?? null);
    const id = challengeOfBoard(board);
    const challenge = id === null ? null : await this.stores.challenges.find({ id });
    // A member's row in a stranger's challenge is on the group's board, not on the stranger's.
    return { groupId, ownerDigest: challenge?.groupId === groupId ? challenge.ownerDigest : null };
  }
}
