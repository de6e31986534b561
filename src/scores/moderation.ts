import { holdsToken, managesGroup, type Caller } from '../people/caller';
import { Refusal } from '../kit/refusal';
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
    if (!(await this.mayModerate(entry, caller))) {
      throw new Refusal('forbidden', 'You are not allowed to remove that score.', {
        detail: "Removing an entry takes its challenge's `ownerToken`, its group's key, or the server's ADMIN_TOKEN.",
      });
    }
    await scores.remove(id);
  }

  private async mayModerate({ board, playerId }: { board: string; playerId: string | null }, caller: Caller) {
    if (caller.role === 'admin') return true;
    const groupId = playerId === null ? null : ((await this.stores.players.find(playerId))?.groupId ?? null);
    if (managesGroup(caller, groupId)) return true;
    const id = challengeOfBoard(board);
    const challenge = id === null ? null : await this.stores.challenges.find({ id });
    // A member's row in a stranger's challenge is on the group's board, not on the stranger's.
    return challenge?.groupId === groupId && holdsToken(caller, challenge.ownerDigest);
  }
}
