import { inRows } from '../kit/arrays';
import { phrase } from '../kit/message';
import type { DeletionStore } from '../store/deletions';
import type { Credentials } from './credentials';
import { inSteps } from './steps';

const MEMBERS_AT_ONCE = 300;
const GAMES_LISTED_AT_ONCE = 1000;
const GAMES_AT_ONCE = 125;

export interface DeletionsParts {
  store: DeletionStore;
  credentials: Credentials;
  /** Takes whoever is being deleted out of these games, and deletes those that have nobody else. */
  leaveGames: (ids: string[]) => Promise<void>;
  now: () => Date;
  /** Aborted when the server stops. What is left undone is taken up by `resume`. */
  stop: AbortSignal;
}

/** Deletes players and groups with all their data, in small steps. Several servers may safely work on one deletion. */
export class Deletions {
  /** By the player's or group's id. */
  private readonly underWay = new Map<string, Promise<void>>();

  constructor(private readonly parts: DeletionsParts) {}

  /** Finds players and groups, including those whose deletion has begun. */
  get candidates(): Pick<DeletionStore, 'players' | 'groups'> {
    return this.parts.store;
  }

  async deletePlayer(id: string): Promise<void> {
    const { store, credentials, now } = this.parts;
    await store.beginPlayer(id, now());
    credentials.revoked(id);
    await this.join(id, () => this.finishPlayer(id));
  }

  async deleteGroup(id: string): Promise<void> {
    const { store, credentials, now } = this.parts;
    await store.beginGroup(id, now());
    credentials.revoked(id);
    await this.join(id, () => this.finishGroup(id));
  }

  /** Finishes the deletions that were cut short, and returns how many there were. */
  async resume(): Promise<number> {
    const { players, groups } = await this.parts.store.unfinished();
    for (const id of players) await this.join(id, () => this.finishPlayer(id));
    for (const id of groups) await this.join(id, () => this.finishGroup(id));
    return players.length + groups.length;
  }

  /** Runs `finish` unless this server is already doing so, and waits until the deletion is complete. */
  private join(id: string, finish: () => Promise<void>): Promise<void> {
    const finishing =
      this.underWay.get(id) ??
      finish()
        .then(() => this.parts.store.purge())
        .finally(() => this.underWay.delete(id));
    this.underWay.set(id, finishing);
    return finishing;
  }

  private async finishPlayer(id: string): Promise<void> {
    const { store } = this.parts;
    await this.leaveAllGames([id]);
    await this.repeat(() => store.continueUnranking(id));
    await this.repeat(() => store.continuePlayers([id]));
  }

  private async finishGroup(id: string): Promise<void> {
    const { store } = this.parts;
    await this.repeat(async () => {
      const members = await store.someMembers(id, MEMBERS_AT_ONCE);
      if (members.length === 0) return true;
      await this.leaveAllGames(members);
      await this.repeat(() => store.continuePlayers(members));
      return false;
    });
    await this.repeat(() => store.continueTallies(id));
    await this.leaveAllGames([id]);
    await this.repeat(() => store.continueGroup(id));
  }

  private leaveAllGames(holderIds: string[]): Promise<void> {
    const { store, leaveGames } = this.parts;
    return this.repeat(async () => {
      const games = await store.someGames(holderIds, GAMES_LISTED_AT_ONCE);
      // Games whose ids are close share the pages of their indexes, so a commit has fewer to write.
      for (const some of inRows(games.sort(), GAMES_AT_ONCE)) await leaveGames(some);
      return games.length === 0;
    });
  }

  private repeat(step: () => Promise<boolean>): Promise<void> {
    return inSteps(step, this.parts.stop, phrase('deletion.begun'));
  }
}
