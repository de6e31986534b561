import { playerOf, unknownCredential, type Caller } from '../../people/caller';
import type { PlayerStore } from '../../store/players';
import type { GameRecord, Seat } from '../record';
import { withoutPlayer } from './seats';

// A commit that would seat a deleted player fails however often it is tried. These find that out beforehand.

/** The caller's credential may have been cached before they were deleted. */
export async function requireUndeleted(players: PlayerStore, caller: Caller): Promise<void> {
  const player = playerOf(caller);
  if (player && !(await players.find(player.id))) throw unknownCredential();
}

/** A deletion that has begun may not have reached this game yet. Throws if it is the caller's own. */
export async function withoutDeletedPlayers(
  players: PlayerStore,
  game: GameRecord,
  caller: Caller,
): Promise<GameRecord> {
  const checked = async (seat: Seat) => {
    if (!seat.player || (await players.find(seat.player.id))) return seat;
    if (seat.player.id === playerOf(caller)?.id) throw unknownCredential();
    return withoutPlayer(seat);
  };
  return { ...game, seats: await Promise.all(game.seats.map(checked)) };
}
