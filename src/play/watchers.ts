import type { Caller } from '../people/caller';
import type { Credentials } from '../people/credentials';
import { isUnavailable, Refusal } from '../refusal';
import { requireWatcher } from './turns/seats';
import { deadlineOf } from './turns/clock';
import type { GameRecord, Games } from './record';
import type { LiveGames } from './live-games';
import type { Presenter } from './present';
import type { GameAddress, GameOf } from './types';

const RETRY_MS = 500;

export interface Watcher {
  /** Called with versions that only ever grow. Watchers who may see the same are given the same object. */
  send(game: GameOf): void;
  /** The game is gone, or the watcher's credential has been revoked. */
  end(): void;
}

/** Those who watch one game. */
interface Audience {
  address: GameAddress;
  members: Map<Watcher, { caller: Caller; version: number }>;
  /** The newest version known here. */
  version: number;
  /** Showing a game may wait for the database, and versions must not overtake each other meanwhile. */
  delivering: Promise<void>;
  timer?: NodeJS.Timeout;
}

export interface WatchersParts {
  liveGames: LiveGames;
  presenter: Presenter;
  credentials: Credentials;
  games: Games;
  now: () => Date;
}

/** Tells watchers of each change to a game, whichever server made it. */
export class Watchers {
  private readonly audiences = new Map<string, Audience>();

  constructor(private readonly parts: WatchersParts) {
    parts.games.feed.subscribe({
      watched: () => [...this.audiences.keys()],
      saved: (game) => this.deliver(game),
      heard: (id, version) => {
        const audience = this.audiences.get(id);
        if (audience && version > audience.version) this.refresh(audience);
      },
    });
  }

  /** Refuses a caller who may not watch. Otherwise gives a function that starts watching, and returns how to stop. */
  async admit(address: GameAddress, caller: Caller): Promise<(watcher: Watcher) => () => void> {
    requireWatcher(await this.parts.liveGames.find(address), caller);
    return (watcher) => {
      const audience = this.audienceOf(address);
      audience.members.set(watcher, { caller, version: -1 });
      // Read again, as the game may have changed before this watcher was listening.
      this.refresh(audience);
      return () => {
        if (!audience.members.delete(watcher) || audience.members.size > 0) return;
        clearTimeout(audience.timer);
        this.audiences.delete(address.id);
      };
    };
  }

  private audienceOf(address: GameAddress): Audience {
    const audience = this.audiences.get(address.id) ?? {
      address,
      members: new Map(),
      version: -1,
      delivering: Promise.resolve(),
    };
    this.audiences.set(address.id, audience);
    return audience;
  }

  private refresh(audience: Audience): void {
    this.parts.liveGames.find(audience.address).then(
      (game) => this.deliver(game),
      (error: unknown) => this.recover(audience, error),
    );
  }

  private deliver(game: GameRecord): void {
    const audience = this.audiences.get(game.id);
    if (!audience || game.version < audience.version) return;
    audience.version = game.version;
    const deadline = deadlineOf(game);
    const left = deadline && deadline.getTime() - this.parts.now().getTime();
    // During an outage, a game stands as it is past its deadline.
    this.refreshIn(audience, left === null ? null : left < 0 ? RETRY_MS : left + 1);
    audience.delivering = audience.delivering
      .then(() => this.tell(audience, game))
      .catch((error: unknown) => this.recover(audience, error));
  }

  private async tell({ members }: Audience, game: GameRecord): Promise<void> {
    const shown = new Map<Caller, GameOf>();
    for (const [watcher, member] of members) {
      if (member.version >= game.version) continue;
      const caller = await this.parts.credentials.recheck(member.caller).catch(unlessRevoked);
      if (!caller) {
        watcher.end();
        continue;
      }
      const view = shown.get(caller) ?? (await this.parts.presenter.show(game, { caller }));
      shown.set(caller, view);
      member.version = game.version;
      watcher.send(view);
    }
  }

  private recover(audience: Audience, error: unknown): void {
    if (isUnavailable(error)) this.refreshIn(audience, RETRY_MS);
    else for (const watcher of audience.members.keys()) watcher.end();
  }

  private refreshIn(audience: Audience, delay: number | null): void {
    clearTimeout(audience.timer);
    if (delay !== null && audience.members.size > 0) audience.timer = setTimeout(() => this.refresh(audience), delay);
  }
}

function unlessRevoked(error: unknown): null {
  if (error instanceof Refusal && error.code === 'unauthorized') return null;
  throw error;
}
