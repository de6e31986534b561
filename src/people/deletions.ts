import { Refusal } from '../refusal';
import type { DeletionStore } from '../store/deletions';
import type { Credentials } from './credentials';

const MEMBERS_AT_ONCE = 20;
const GAMES_AT_ONCE = 16;

/** Ends the game for the player as resigning would, and takes their name off it. */
export type RemoveFromGame = (game: { kind: string; id: string }, playerId: string) => Promise<void>;

export interface DeletionsParts {
  store: DeletionStore;
  credentials: Credentials;
  removeFromGame: RemoveFromGame;
  now: () => Date;
  /** Aborted when the server stops. What is left undone is taken up by `resume`. */
  stop: AbortSignal;
}

/** Deletes players and groups with all that is theirs, a little at a time. */
export class Deletions {
  constructor(private readonly parts: DeletionsParts) {}

  async deletePlayer(id: string): Promise<void> {
    const { store, credentials, now } = this.parts;
    await store.beginPlayer(id, now());
    credentials.forget();
    await this.finishPlayers([id]);
    store.purge();
  }

  async deleteGroup(id: string): Promise<void> {
    const { store, credentials, now } = this.parts;
    await store.beginGroup(id, now());
    credentials.forget();
    await this.finishGroup(id);
    store.purge();
  }

  /** Finishes the deletions that were cut short, and returns how many there were. */
  async resume(): Promise<number> {
    const { players, groups } = await this.parts.store.unfinished();
    for (const id of players) await this.finishPlayers([id]);
    for (const id of groups) await this.finishGroup(id);
    const count = players.length + groups.length;
    if (count > 0) this.parts.store.purge();
    return count;
  }

  private async finishPlayers(ids: string[]): Promise<void> {
    const { store, removeFromGame } = this.parts;
    await this.repeat(async () => {
      const games = await store.someGames(ids, GAMES_AT_ONCE);
      await Promise.all(games.map((game) => removeFromGame(game, game.playerId)));
      return games.length === 0;
    });
    await this.repeat(() => store.continuePlayers(ids));
  }

  private async finishGroup(id: string): Promise<void> {
    const { store } = this.parts;
    await this.repeat(async () => {
      const members = await store.someMembers(id, MEMBERS_AT_ONCE);
      if (members.length > 0) await this.finishPlayers(members);
      return members.length === 0;
    });
    await this.repeat(() => store.continueGroup(id));
  }

  /** Takes a step until it says that it is done. */
  private async repeat(step: () => Promise<boolean>): Promise<void> {
    while (!(await step())) {
      if (!this.parts.stop.aborted) continue;
      throw new Refusal('unavailable', 'The deleting has begun, and will finish by itself.', {
        detail: 'The server is stopping. The deletion has begun, and a server will finish it within the hour.',
      });
    }
  }
}
