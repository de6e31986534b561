import { phrase } from '../kit/message';
import type { BanStore } from '../store/bans';
import type { Credentials } from './credentials';
import { inSteps } from './steps';

export class Bans {
  constructor(
    private readonly store: BanStore,
    private readonly credentials: Credentials,
    private readonly stopWaiting: (playerId: string) => Promise<void>,
    private readonly stop: AbortSignal,
  ) {}

  /** Resolves once the boards show it. */
  async set(id: string, isBanned: boolean): Promise<void> {
    if (!isBanned) await this.finish(id);
    await this.store.begin(id, isBanned);
    if (isBanned) {
      this.credentials.revoked(id);
      await this.stopWaiting(id);
    }
    await this.finish(id);
  }

  /** Finishes those that were cut short, and returns how many there were. */
  async resume(): Promise<number> {
    const ids = await this.store.unfinished();
    for (const id of ids) await this.finish(id);
    return ids.length;
  }

  private finish(id: string): Promise<void> {
    return inSteps(() => this.store.continue(id), this.stop, phrase('server.stopping'));
  }
}
