import { Refusal } from '../refusal';
import { digest, matchesDigest } from '../secrets';
import type { ScoreStore } from '../store/score-store';

export class Moderation {
  constructor(
    private readonly scores: ScoreStore,
    private readonly adminToken: string | null,
  ) {}

  async remove(id: string, token: string | null): Promise<void> {
    if (token === null) throw new Refusal('unauthorized', 'Send the admin token as `Authorization: Bearer <token>`.');
    if (this.adminToken === null || !matchesDigest(token, digest(this.adminToken))) {
      throw new Refusal('forbidden', "Removing an entry takes the token in the server's ADMIN_TOKEN setting.");
    }
    const entry = await this.scores.find(id);
    if (!entry?.position) throw new Refusal('not-found', 'There is no such entry. Copy its `id` from the leaderboard.');
    await this.scores.remove(id);
  }
}
