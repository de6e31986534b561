import { holdsToken, type Caller } from '../people/caller';
import { Refusal } from '../refusal';
import type { ChallengeStore } from '../store/challenges';
import type { ScoreStore } from '../store/scores';
import { challengeOfBoard } from './boards';

/** Takes entries off the leaderboards. */
export class Moderation {
  constructor(
    private readonly scores: ScoreStore,
    private readonly challenges: ChallengeStore,
  ) {}

  async remove(id: string, caller: Caller): Promise<void> {
    const entry = await this.scores.find(id);
    if (!entry?.position) {
      throw new Refusal('not-found', 'That score is not on the leaderboard.', {
        detail: 'There is no such entry. Copy its `id` from the leaderboard.',
      });
    }
    if (!(await this.mayModerate(entry.board, caller))) {
      throw new Refusal('forbidden', 'You are not allowed to remove that score.', {
        detail: "Removing an entry takes its challenge's `ownerToken`, or the server's ADMIN_TOKEN.",
      });
    }
    await this.scores.remove(id);
  }

  private async mayModerate(board: string, caller: Caller): Promise<boolean> {
    if (caller.role === 'admin') return true;
    const id = challengeOfBoard(board);
    const challenge = id === null ? null : await this.challenges.find(id);
    return challenge !== null && holdsToken(caller, challenge.ownerDigest);
  }
}
