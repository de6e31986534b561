import { DEFAULT_LIMIT, type Page, type PageRequest } from '../common/paging';
import { keepLooking, type Watch } from '../common/watching';
import { phrase } from '../kit/message';
import { invalidField } from '../kit/refusal';
import type { Outcome } from '../kit/rules';
import type { EventStore, StoredEvent } from '../store/events';
import type { Caller } from './caller';
import type { Groups } from './groups';

const POLL_MS = 250;

/** Something that has happened in a group. */
export interface GroupEvent {
  /** Serves as `cursor`, also once this event is gone. */
  id: string;
  type: 'player.joined' | 'game.invited' | 'game.ended';
  /** @format date-time */
  at: string;
  /** Who joined, was invited, or played. */
  player: EventPlayer;
  game: EventGame | null;
}

export interface EventPlayer {
  id: string;
  name: string;
  externalId: string | null;
}

export interface EventGame {
  id: string;
  /** It may be one that is no longer served. */
  kind: string;
  challenge: string | null;
  /** The player's own. Null before the end, and if the game was called off. */
  outcome: Outcome | null;
  /** @isInt */
  score: number | null;
  /** As the game's `highScore` had them at its end. Null unless it was played alone, for a score. */
  ranks: { all: number | null; day: number | null; week: number | null; month: number | null } | null;
  personalBest: boolean | null;
}

export function eventOf({ serial, type, at, player, game }: StoredEvent): GroupEvent {
  const shown = { id: String(serial), type: type as GroupEvent['type'], at: at.toISOString(), player };
  return { ...shown, game: game === null ? null : (JSON.parse(game) as EventGame) };
}

/** What has happened in a group, for its key. */
export class Feed {
  constructor(
    private readonly events: EventStore,
    private readonly groups: Groups,
    private readonly now: () => Date,
  ) {}

  async page(id: string, caller: Caller, { limit = DEFAULT_LIMIT, cursor }: PageRequest): Promise<Page<GroupEvent>> {
    const group = await this.groups.find(id, caller, 'read all of a group');
    const found = await this.events.after(group.id, serialIn(cursor), limit + 1, this.now());
    const items = found.slice(0, limit).map(eventOf);
    return { items, nextCursor: found.length > limit ? (items.at(-1)?.id ?? null) : null };
  }

  /** Refuses a caller who may not follow it. The stream ends when the group's key is replaced. */
  async admit(id: string, caller: Caller, cursor: string | undefined): Promise<Watch<GroupEvent>> {
    const group = await this.groups.find(id, caller, 'read all of a group');
    const { keyDigest } = caller.role === 'group' ? caller.group : group;
    let serial = serialIn(cursor);
    return (watcher) => {
      const look = async () => {
        const head = await this.events.head(group.id);
        if (head?.keyDigest !== keyDigest) return 'gone';
        const last = head.lastEvent ?? 0;
        if (last <= serial || watcher.isBehind()) return undefined;
        const found = await this.events.after(group.id, serial, DEFAULT_LIMIT, this.now());
        for (const event of found) watcher.send(eventOf(event));
        const isAll = found.length < DEFAULT_LIMIT;
        serial = Math.max(found.at(-1)?.serial ?? 0, isAll ? last : 0);
        return isAll ? undefined : 'more';
      };
      return keepLooking(POLL_MS, look, () => watcher.end());
    };
  }
}

function serialIn(cursor = '0'): number {
  if (/^\d{0,9}$/.test(cursor)) return Number(cursor);
  throw invalidField(
    'cursor',
    "The cursor must be an event's `id`. Leave it out to start at the oldest.",
    phrase('request.noSuchPage'),
  );
}
