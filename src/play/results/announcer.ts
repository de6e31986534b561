import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../../app/log';
import { ANONYMOUS } from '../../people/caller';
import { eventOf, type EventGame, type EventPlayer } from '../../people/feed';
import type { EventStore } from '../../store/events';
import type { PlayerStore } from '../../store/players';
import type { Presenter } from '../present';
import type { GameRecord } from '../record';
import { isFree } from '../turns/seats';
import { eventGameOf } from './events';

/** How long closing waits for a host's calls that are under way. */
const CLOSE_WAIT_MS = 5000;

/** As in a group's feed. `id` is null outside groups, and `player` for a guest. */
export interface GameEnded {
  id: string | null;
  type: 'game.ended';
  at: string;
  player: EventPlayer | null;
  game: EventGame;
}

export type OnGameEnd = (event: GameEnded) => unknown;

/** Tells a host app of the games that end. No request waits for that, or hears of its failure. */
export class Announcer {
  private readonly underWay = new Set<Promise<unknown>>();

  constructor(
    private readonly onGameEnd: OnGameEnd | undefined,
    private readonly stores: { players: PlayerStore; events: EventStore },
    private readonly presenter: Presenter,
    private readonly log: Log,
  ) {}

  announce(game: GameRecord): void {
    const { onGameEnd } = this;
    if (!onGameEnd) return;
    const logged = (error: unknown) => this.log.error({ error }, 'onGameEnd has failed');
    const telling = this.eventsOf(game)
      .then(
        (events) => Promise.all(events.map((event) => Promise.resolve(event).then(onGameEnd).catch(logged))),
        logged,
      )
      .finally(() => this.underWay.delete(telling));
    this.underWay.add(telling);
  }

  async finished(): Promise<void> {
    if (this.underWay.size === 0) return;
    const timeout = new AbortController();
    await Promise.race([Promise.all(this.underWay), sleep(CLOSE_WAIT_MS, undefined, { signal: timeout.signal })]);
    timeout.abort();
  }

  private async eventsOf(game: GameRecord): Promise<GameEnded[]> {
    const { players, events } = this.stores;
    const { seats, updatedAt: at } = game;
    const [known, highScore] = await Promise.all([
      players.findMany(seats.flatMap(({ player }) => player?.id ?? [])),
      this.presenter.highScore(game, { caller: ANONYMOUS }),
    ]);
    const { ranks = null, personalBest = null } = highScore ?? {};
    const people = seats.filter((seat) => !seat.bot && !seat.erased && !isFree(game, seat));
    const told = people.map(async (seat): Promise<GameEnded> => {
      const row = known.get(seat.player?.id ?? '');
      const stored = row?.groupId ? await events.ending(row.id, game.id) : null;
      const player = row ? { id: row.id, name: row.name, externalId: row.hostId ?? row.externalId } : null;
      const shown = (stored && eventOf(stored).game) ?? { ...eventGameOf(game, seat), ranks, personalBest };
      return { id: stored && String(stored.serial), type: 'game.ended', at, player, game: shown };
    });
    return Promise.all(told);
  }
}
