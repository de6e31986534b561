import { Refusal } from '../kit/refusal';
import type { Caller } from '../people/caller';
import { requireRight, type Ownership } from '../people/rights';
import type { ChallengeStore } from '../store/challenges';
import type { PlayerStore } from '../store/players';
import type { ScoreStore } from '../store/scores';
import type { StandingStore } from '../store/standings';
import { challengeOfBoard } from './boards';

interface Stores {
  scores: ScoreStore;
  standings: StandingStore;
  challenges: ChallengeStore;
  players: PlayerStore;
}

/** Takes games off the leaderboards. */
export class Moderation {
  constructor(private readonly stores: Stores) {}

  /** `id` is that of an entry or of a row in standings, which are the same where a game has both. */
  async remove(id: string, caller: Caller): Promise<void> {
    const { scores, standings } = this.stores;
    const entry = (await scores.find(id)) ?? (await standings.result(id));
    if (!entry?.position) {
      throw new Refusal('not-found', 'That score is not on the leaderboard.', {
        detail: 'There is no such entry. Copy its `id` from the leaderboard.',
      });
    }
    requireRight(caller, 'remove a score', await this.ownershipOf(entry));
    await scores.remove(id);
  }

  private async ownershipOf({ board, playerId }: { board: string; playerId: string | null }): Promise<Ownership> {
    const groupId = playerId === null ? null : ((await this.stores.players.find(playerId))?.groupId ?? null);
    const id = challengeOfBoard(board);
    const challenge = id === null ? null : await this.stores.challenges.find({ id });
    // A member's row in a stranger's challenge is on the group's board, not on the stranger's.
    return { groupId, ownerDigest: challenge?.groupId === groupId ? challenge.ownerDigest : null };
  }
}
