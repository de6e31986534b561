import type { Watch, Watcher as AnyWatcher } from '../common/watching';
import { inRows } from '../kit/arrays';
import { isUnavailable } from '../kit/refusal';
import { groupOf, playerOf, type Caller } from '../people/caller';
import type { Credentials } from '../people/credentials';
import type { LiveGames } from './live-games';
import type { Presenter } from './present';
import type { GameRecord, Games, Seat } from './record';
import { deadlineOf } from './turns/clock';
import { requireWatcher } from './turns/seats';
import type { GameAddress, GameOf } from './types';

const RETRY_MS = 500;
/**
 * How often to check for credentials and games that another server has revoked or deleted, as no event announces that.
 */
const REVIEW_MS = 2000;
const REVIEWED_AT_ONCE = 400;

/** Is sent ever newer versions. Those with the same caller and language are given the same object. */
type Watcher = AnyWatcher<GameOf>;

/** Those who watch one game. */
interface Audience {
  address: GameAddress;
  members: Map<Watcher, { caller: Caller; version: number }>;
  /** The newest version known here. */
  version: number;
  /** As of that version. */
  seats: Seat[];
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
  private nextReview?: NodeJS.Timeout;

  constructor(private readonly parts: WatchersParts) {
    parts.games.feed.subscribe({
      watched: () => [...this.audiences.keys()],
      saved: (game) => this.deliver(game),
      heard: (id, version) => {
        const audience = this.audiences.get(id);
        if (audience && version > audience.version) this.refresh(audience);
      },
    });
    parts.credentials.onRevoked((id) => {
      void this.review([...this.audiences.values()].filter((audience) => concerns(audience, id)));
    });
  }

  /** Refuses a caller who may not watch. */
  async admit(address: GameAddress, caller: Caller): Promise<Watch<GameOf>> {
    requireWatcher(await this.parts.liveGames.find(address), caller);
    return (watcher) => {
      const audience = this.audienceOf(address);
      audience.members.set(watcher, { caller, version: -1 });
      // Read again, as the game may have changed before this watcher was listening.
      this.refresh(audience);
      this.keepReviewing();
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
      seats: [],
      delivering: Promise.resolve(),
    };
    this.audiences.set(address.id, audience);
    return audience;
  }

  private keepReviewing(): void {
    if (this.audiences.size === 0) return;
    this.nextReview ??= setTimeout(() => {
      void this.review([...this.audiences.values()]).then(() => {
        this.nextReview = undefined;
        this.keepReviewing();
      });
    }, REVIEW_MS).unref();
  }

  /** Ends the streams whose credential has been revoked or whose game is gone, with a few queries for hundreds. */
  private async review(audiences: Audience[]): Promise<void> {
    const { credentials, games } = this.parts;
    const members = audiences.flatMap((audience) => [...audience.members]);
    try {
      for (const some of inRows(members, REVIEWED_AT_ONCE)) {
        const revoked = new Set(await credentials.revokedAmong(some.map(([, { caller }]) => caller)));
        for (const [watcher, { caller }] of some) if (revoked.has(caller)) watcher.end();
      }
      for (const some of inRows(audiences, REVIEWED_AT_ONCE)) {
        const reached = new Set(await games.reachedByDeletion(some.map(({ address }) => address.id)));
        for (const audience of some) if (reached.has(audience.address.id)) this.refresh(audience);
      }
    } catch {
      // An unreachable database is already reported by requests and by /health. The next review tries again.
    }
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
    audience.seats = game.seats;
    const deadline = deadlineOf(game);
    const left = deadline && deadline.getTime() - this.parts.now().getTime();
    // A deadline in the past means that an outage kept the game from being ended, so it is tried again soon.
    this.refreshIn(audience, left === null ? null : left < 0 ? RETRY_MS : left + 1);
    audience.delivering = audience.delivering
      .then(() => this.tell(audience, game))
      .catch((error: unknown) => this.recover(audience, error));
  }

  private async tell({ members }: Audience, game: GameRecord): Promise<void> {
    const shown = new Map<Caller, Map<string | undefined, GameOf>>();
    for (const [watcher, member] of members) {
      if (member.version >= game.version) continue;
      const caller = await this.parts.credentials.recheck(member.caller);
      if (caller.role === 'revoked') {
        watcher.end();
        continue;
      }
      const { language } = member.caller;
      const views = shown.get(caller) ?? new Map<string | undefined, GameOf>();
      const view = views.get(language) ?? (await this.parts.presenter.show(game, { caller: { ...caller, language } }));
      shown.set(caller, views.set(language, view));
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

/** Whether this player or group watches the game, or has a seat in it. */
function concerns({ members, seats }: Audience, id: string): boolean {
  return (
    seats.some(({ player, keyOf }) => [player?.id, player?.groupId, keyOf].includes(id)) ||
    [...members.values()].some(({ caller }) => playerOf(caller)?.id === id || groupOf(caller)?.id === id)
  );
}
