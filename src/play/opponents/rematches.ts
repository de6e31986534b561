import { phrase } from '../../kit/message';
import { isUnavailable } from '../../kit/refusal';
import { playerOf, type Caller } from '../../people/caller';
import type { SeatStore } from '../../store/seats';
import type { Advisers } from '../advice/advisers';
import { unlessExpired, type LiveGames } from '../live-games';
import { awaitedSeats, type GameRecord } from '../record';
import { decline, isOffered } from '../turns/offers';
import { seatOf } from '../turns/seats';
import { callOff } from '../turns/turns';
import { inviteesIn } from './invitations';

const HOW = 'wentElsewhere';
const MAX_REPLACED = 100;

/** Keeps a rematch or an invitation from waiting for a player who has gone on to another game. */
export class Rematches {
  constructor(
    private readonly seats: SeatStore,
    private readonly liveGames: LiveGames,
    private readonly advisers: Advisers,
    private readonly now: () => Date,
  ) {}

  /** A round that has just been dealt, without the players who have moved on since the last one ended. */
  async withoutLeavers(offer: GameRecord, { id, endedAt }: GameRecord, now: Date): Promise<GameRecord> {
    const leavers = [];
    for (const seat of awaitedSeats(offer)) {
      const playerId = offer.seats[seat]?.player?.id;
      if (playerId === undefined) continue;
      if (await this.seats.hasOtherGame(playerId, id, new Date(endedAt ?? now))) leavers.push(seat);
    }
    return leavers.length > 0 ? decline(offer, leavers, HOW, now) : offer;
  }

  /** The caller has taken a seat in this game, so any other rematch that they were offered is declined. */
  async declineOtherOffers(game: GameRecord, caller: Caller): Promise<void> {
    const [{ id }, player] = [game, playerOf(caller)];
    if (!player) return;
    try {
      const offers = await this.seats.inOffers(player.id);
      for (const address of offers.filter((other) => other.id !== id)) {
        await this.liveGames.change(address, (other, now) => this.leave(other, caller, now)).catch(unlessExpired);
      }
      if (inviteesIn(game, player.id).length > 0) await this.replaceInvitations(game, player.id);
    } catch (error) {
      // Their new game is already stored, so the request must still succeed. The offer will expire by itself.
      if (!isUnavailable(error)) throw error;
    }
  }

  /** Nobody can pile up invitations to one kind of game on another's screen. */
  private async replaceInvitations(latest: GameRecord, playerId: string): Promise<void> {
    const invited = inviteesIn(latest, playerId);
    const before = { take: MAX_REPLACED, after: { id: latest.id, createdAt: new Date(latest.createdAt) } };
    for (const address of await this.seats.ofPlayer(
      { playerId, statuses: ['waiting'], kinds: [latest.kind] },
      before,
    )) {
      await this.liveGames
        .change(address, (game, now) => {
          const isReplaced = inviteesIn(game, playerId).some((id) => invited.includes(id));
          return { answer: null, changed: isReplaced ? callOff(game, phrase('invite.replaced'), now) : undefined };
        })
        .catch(unlessExpired);
    }
  }

  private async leave(game: GameRecord, caller: Caller, now: Date) {
    const seat = seatOf(game, caller);
    if (!isOffered(game) || seat === null || game.seats[seat]?.sitsOut) return { answer: null };
    return { answer: null, changed: await this.advisers.playBots(game, decline(game, [seat], HOW, now), this.now) };
  }
}
