import { setTimeout as sleep } from 'node:timers/promises';
import { phrase } from '../../kit/message';
import { overloaded } from '../../kit/refusal';
import { requirePlayer, type Caller } from '../../people/caller';
import type { AttemptStore } from '../../store/attempts';
import type { PlayerStore, StoredPlayer } from '../../store/players';
import type { SeatStore } from '../../store/seats';
import type { StatStore } from '../../store/stats';
import type { Dealer } from '../dealing/dealer';
import { KeyedMutex } from '../keyed-mutex';
import { matchedKindOf, unlessExpired, type LiveGames } from '../live-games';
import { revise, type GameRecord } from '../record';
import { requireUndeleted } from '../turns/deleted-players';
import { join, seatOf } from '../turns/seats';
import { callOff } from '../turns/turns';
import type { GameAddress } from '../types';
import { firstOfMatch } from './first-move';
import { withRatings } from './ratings';

/** Each failed attempt means that another server has matched someone. */
const MAX_ATTEMPTS = 200;
/** In an arena, two who have just met are paired again once one of them has waited this long. */
const APART_MS = 5000;
/** By then, two who began to wait at the same moment on two servers can see each other. */
const SECOND_LOOK_MS = 500;

export interface Matched {
  game: GameRecord;
  /** The player was already waiting or playing in this game. */
  isResumed: boolean;
}

interface Asker {
  dealt: GameRecord;
  player: StoredPlayer;
}

export interface MatchingParts {
  stores: { seats: SeatStore; players: PlayerStore; stats: StatStore; attempts: AttemptStore };
  liveGames: LiveGames;
  dealer: Dealer;
  now: () => Date;
  stop: AbortSignal;
}

/**
 * Pairs players who ask for the same game. Unique indexes allow one waiting game in each pool, and one matched game of
 * each kind or arena for a player. A commit that would break either fails, and the search starts again.
 */
export class Matching {
  /** The indexes keep matching correct. This only saves requests on the same server from failing and retrying. */
  private readonly mutex = new KeyedMutex();
  /** By pool: someone who waits for their turn at it. */
  private readonly queued = new Map<string, Asker & { resolve: (game: Promise<GameRecord | null> | null) => void }>();

  constructor(private readonly parts: MatchingParts) {}

  /** Joins the game that is waiting in the pool. If there is none, `dealt` is stored to wait for an opponent. */
  async match(dealt: GameRecord, pool: string, caller: Caller): Promise<Matched> {
    const met = await this.meetInQueue({ dealt, player: requirePlayer(caller, 'Finding an opponent') }, pool);
    if (met) return { game: met, isResumed: false };
    return this.mutex.run(pool, async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const { own, rival, freePool, apartMs } = await this.look(dealt, pool, caller);
        let game;
        if (rival) game = await this.moveTo(rival, own, caller);
        else if (own) game = await this.renew(own);
        else game = await this.wait(dealt, freePool);
        if (!game) continue;
        if (dealt.challenge && !own && !rival) void this.lookAgain(dealt, pool, caller, apartMs ?? SECOND_LOOK_MS);
        return { game, isResumed: game.id === own?.id };
      }
      throw overloaded();
    });
  }

  /** While a pool is busy, those who queue for it are paired with each other. Null once it is the asker's turn instead. */
  private meetInQueue(asker: Asker, pool: string): Promise<GameRecord | null> {
    const other = this.queued.get(pool);
    if (other) {
      this.queued.delete(pool);
      const game = this.dealTo(other, asker.player);
      other.resolve(game);
      return game;
    }
    return new Promise((resolve) => {
      const entry = { ...asker, resolve };
      this.queued.set(pool, entry);
      const leave = () => {
        if (this.queued.get(pool) === entry) this.queued.delete(pool);
        resolve(null);
      };
      this.mutex.run(pool, () => Promise.resolve()).then(leave, leave);
    });
  }

  /** Null if the two may not meet, or one of them has a game already. */
  private async dealTo({ dealt, player: first }: Asker, second: StoredPlayer): Promise<GameRecord | null> {
    const { stores, liveGames, now } = this.parts;
    const ids = [first.id, second.id];
    if (first.id === second.id) return null;
    const [haveMet, ...own] = await Promise.all([
      dealt.challenge && stores.attempts.haveJustMet(dealt.challenge.id, ids),
      ...ids.map((id) => stores.seats.matched(id, matchedKindOf(dealt))),
    ]);
    if (haveMet === true || own.some(Boolean)) return null;
    const game = await this.seatedIn(dealt, second, now());
    return (await liveGames.create(game)) ? game : null;
  }

  /** An arena has a second pool, where someone waits who has just met the one in the first. */
  private async look(dealt: GameRecord, pool: string, caller: Caller) {
    const { stores, now } = this.parts;
    const { id } = requirePlayer(caller, 'Finding an opponent');
    const pools = dealt.challenge ? [pool, `${pool}+`] : [pool];
    await requireUndeleted(stores.players, caller);
    const own = await stores.seats.matched(id, matchedKindOf(dealt));
    const waiting = own && !(dealt.challenge && own.pool) ? [] : await stores.seats.waitingIn(pools);
    const freePool = pools.find((each) => !waiting.some((seat) => seat.pool === each)) ?? pool;
    let apartMs;
    for (const rival of waiting) {
      // Of two who wait, only the later moves, or each could give up their game for the other's.
      if (rival.playerId === id) break;
      const left = rival.createdAt.getTime() + APART_MS - now().getTime();
      const isBarred =
        dealt.challenge && left > 0 && (await stores.attempts.haveJustMet(dealt.challenge.id, [id, rival.playerId]));
      if (!isBarred) return { own, rival, freePool };
      apartMs = left;
    }
    return { own, freePool, apartMs };
  }

  /** Pairs two who both wait in an arena, without their asking. Should this server stop first, asking again does. */
  private async lookAgain(dealt: GameRecord, pool: string, caller: Caller, afterMs: number): Promise<void> {
    const pair = async () => {
      const { own, rival } = await this.look(dealt, pool, caller);
      if (own?.id === dealt.id && rival) await this.moveTo(rival, own, caller);
    };
    await sleep(afterMs + 1, undefined, { signal: this.parts.stop })
      .then(() => this.mutex.run(pool, pair))
      .catch(() => undefined);
  }

  /** Null if someone else has taken the pool, or the player has found a game meanwhile. */
  private async wait(dealt: GameRecord, pool: string): Promise<GameRecord | null> {
    const game = { ...dealt, online: dealt.online && { ...dealt.online, pool } };
    return (await this.parts.liveGames.create(game)) ? game : null;
  }

  /** The player's own waiting game, if they have one, is called off and then leads to the rival's. */
  private async moveTo(rival: GameAddress, own: GameAddress | null, caller: Caller): Promise<GameRecord | null> {
    const { liveGames } = this.parts;
    if (!own) return this.take(rival, caller).catch(unlessExpired);
    const isLeft = await liveGames.change(own, (game, now) =>
      game.status === 'waiting'
        ? { answer: true, changed: callOff(game, phrase('arena.moved'), now) }
        : { answer: false },
    );
    const taken = isLeft ? await this.take(rival, caller).catch(unlessExpired) : null;
    if (!taken) return null;
    return liveGames.change(own, (game, now) => ({
      answer: taken,
      changed: revise(game, now, { nextGameId: taken.id }),
    }));
  }

  /** Asking again restarts the wait for an opponent. Null if the game is over. */
  private renew(address: GameAddress & { pool: string | null }): Promise<GameRecord | null> {
    return this.parts.liveGames.change(address, (game, now) => {
      if (game.status !== 'waiting') return { answer: game.status === 'over' ? null : game };
      // A ban has taken it out of its pool.
      if (address.pool === null) return { answer: null, changed: callOff(game, phrase('match.nobodyCame'), now) };
      const changed = revise(game, now, { turnStartedAt: now.toISOString() });
      return { answer: changed, changed };
    });
  }

  /** Null if it no longer waits, or the player has found a game meanwhile. */
  private take(address: GameAddress, caller: Caller): Promise<GameRecord | null> {
    const { seats, players } = this.parts.stores;
    const player = requirePlayer(caller, 'Finding an opponent');
    return this.parts.liveGames.change(address, async (game, now) => {
      if (game.status !== 'waiting' || seatOf(game, caller) !== null) return { answer: null };
      if (await seats.matched(player.id, matchedKindOf(game))) return { answer: null };
      await requireUndeleted(players, caller);
      const changed = await this.seatedIn(game, player, now);
      return { answer: changed, changed };
    });
  }

  private async seatedIn(game: GameRecord, player: StoredPlayer, now: Date): Promise<GameRecord> {
    const { stores, dealer } = this.parts;
    const playerIds = game.seats.map((seat) => seat.player?.id ?? player.id);
    const dealt = await dealer.withFirstSeat(game, await firstOfMatch(stores.stats, game.kind, playerIds));
    return withRatings(join(dealt, { player }, now), stores.stats);
  }
}
