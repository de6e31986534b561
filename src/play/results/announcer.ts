import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../../app/log';
import type { Outcome } from '../../kit/rules';
import { ANONYMOUS } from '../../people/caller';
import type { Ranks } from '../../scores/types';
import type { PlayerStore } from '../../store/players';
import type { Presenter } from '../present';
import type { GameRecord } from '../record';
import { isFree } from '../turns/seats';
import { finalScore } from './ranking';

/** How long closing waits for a host's calls that are under way. */
const CLOSE_WAIT_MS = 5000;

export interface GameEnded {
  id: null;
  type: 'game.ended';
  at: string;
  player: { id: string; name: string; externalId: string | null } | null;
  game: {
    id: string;
    kind: string;
    challenge: string | null;
    outcome: Outcome | null;
    score: number | null;
    ranks: Ranks | null;
    personalBest: boolean | null;
  };
}

export type OnGameEnd = (event: GameEnded) => unknown;

/** Tells a host app of the games that end. No request waits for that, or hears of its failure. */
export class Announcer {
  private readonly underWay = new Set<Promise<unknown>>();

  constructor(
    private readonly onGameEnd: OnGameEnd | undefined,
    private readonly players: PlayerStore,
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
    const { id, kind, challenge, seats, updatedAt } = game;
    const [players, highScore] = await Promise.all([
      this.players.findMany(seats.flatMap(({ player }) => player?.id ?? [])),
      this.presenter.highScore(game, { caller: ANONYMOUS }),
    ]);
    const { ranks = null, personalBest = null } = highScore ?? {};
    const people = seats.filter((seat) => !seat.bot && !seat.erased && !isFree(game, seat));
    return people.map(({ player, outcome }) => {
      const known = player && players.get(player.id);
      return {
        id: null,
        type: 'game.ended',
        at: game.endedAt ?? updatedAt,
        player: known ? { id: known.id, name: known.name, externalId: known.hostId ?? known.externalId } : null,
        game: { id, kind, challenge: challenge?.id ?? null, outcome, score: finalScore(game), ranks, personalBest },
      };
    });
  }
}
