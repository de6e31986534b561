import { phrase } from '../../kit/message';
import { overloaded } from '../../kit/refusal';
import { requirePlayer, type Caller } from '../../people/caller';
import type { PlayerStore } from '../../store/players';
import type { SeatStore } from '../../store/seats';
import type { StatStore } from '../../store/stats';
import type { Dealer } from '../dealing/dealer';
import { KeyedMutex } from '../keyed-mutex';
import { unlessExpired, type LiveGames } from '../live-games';
import { revise, type GameRecord } from '../record';
import { requireUndeleted } from '../turns/deleted-players';
import { join, seatOf } from '../turns/seats';
import { callOff } from '../turns/turns';
import type { GameAddress } from '../types';
import { firstOfMatch } from './first-move';
import { withRatings } from './ratings';

/** Each failed attempt means that another server has matched someone. */
const MAX_ATTEMPTS = 200;

export interface Matched {
  game: GameRecord;
  /** The player was already waiting or playing in this game. */
  isResumed: boolean;
}

/**
 * Pairs players who ask for the same game. Unique indexes allow one waiting game in each pool, and one matched game of
 * each kind for a player. A commit that would break either fails, and the search starts again.
 */
export class Matching {
  /** The indexes keep matching correct. This only saves requests on the same server from failing and retrying. */
  private readonly mutex = new KeyedMutex();

  constructor(
    private readonly stores: { seats: SeatStore; players: PlayerStore; stats: StatStore },
    private readonly liveGames: LiveGames,
    private readonly dealer: Dealer,
  ) {}

  /** Joins the game that is waiting in the pool. If there is none, `dealt` is stored to wait for an opponent. */
  match(dealt: GameRecord, pool: string, caller: Caller): Promise<Matched> {
    const { seats, players } = this.stores;
    const player = requirePlayer(caller, 'Finding an opponent');
    return this.mutex.run(pool, async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        await requireUndeleted(players, caller);
        const own = await seats.matched(player.id, dealt.kind);
        const waiting = own ? null : await seats.waitingIn(pool);
        let game;
        if (own) game = await this.renew(own);
        else if (waiting) game = await this.take(waiting, caller).catch(unlessExpired);
        else game = (await this.liveGames.create(dealt)) ? dealt : null;
        if (game) return { game, isResumed: own !== null };
      }
      throw overloaded();
    });
  }

  /** Asking again restarts the wait for an opponent. Null if the game is over. */
  private renew(address: GameAddress & { pool: string | null }): Promise<GameRecord | null> {
    return this.liveGames.change(address, (game, now) => {
      if (game.status !== 'waiting') return { answer: game.status === 'over' ? null : game };
      // A ban has taken it out of its pool.
      if (address.pool === null) return { answer: null, changed: callOff(game, phrase('match.nobodyCame'), now) };
      const changed = revise(game, now, { turnStartedAt: now.toISOString() });
      return { answer: changed, changed };
    });
  }

  /** Null if it no longer waits, or the player has found a game meanwhile. */
  private take(address: GameAddress, caller: Caller): Promise<GameRecord | null> {
    const { seats, players, stats } = this.stores;
    const player = requirePlayer(caller, 'Finding an opponent');
    return this.liveGames.change(address, async (game, now) => {
      if (game.status !== 'waiting' || seatOf(game, caller) !== null) return { answer: null };
      if (await seats.matched(player.id, game.kind)) return { answer: null };
      await requireUndeleted(players, caller);
      const playerIds = game.seats.map((seat) => seat.player?.id ?? player.id);
      const dealt = await this.dealer.withFirstSeat(game, await firstOfMatch(stats, game.kind, playerIds));
      const changed = await withRatings(join(dealt, { player }, now), stats);
      return { answer: changed, changed };
    });
  }
}
