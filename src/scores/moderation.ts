import { Refusal } from '../refusal';
import { digest, matchesDigest } from '../secrets';
import type { ChallengeStore } from '../store/challenges';
import type { ScoreStore } from '../store/scores';
import { challengeOfBoard } from './challenge-boards';

const WHO_MAY = "Removing an entry takes its challenge's `ownerToken`, or the server's ADMIN_TOKEN";

export class Moderation {
  constructor(
    private readonly scores: ScoreStore,
    private readonly challenges: ChallengeStore,
    private readonly adminToken: string | null,
  ) {}

  async remove(id: string, token: string | null): Promise<void> {
    if (token === null) throw new Refusal('unauthorized', `${WHO_MAY}. Send it as \`Authorization: Bearer <token>\`.`);
    const entry = await this.scores.find(id);
    if (!entry?.position) throw new Refusal('not-found', 'There is no such entry. Copy its `id` from the leaderboard.');
    if (!(await this.mayModerate(entry.board, token))) throw new Refusal('forbidden', `${WHO_MAY}.`);
    await this.scores.remove(id);
  }

  private async mayModerate(board: string, token: string): Promise<boolean> {
    if (this.adminToken !== null && matchesDigest(token, digest(this.adminToken))) return true;
    const id = challengeOfBoard(board);
    const challenge = id === null ? null : await this.challenges.find(id);
    return challenge !== null && matchesDigest(token, challenge.ownerDigest);
  }
}
