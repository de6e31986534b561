import { holderIdOf, playerOf, unknownCredential, type Caller } from '../../people/caller';
import type { PlayerStore } from '../../store/players';
import type { GameRecord, Seat } from '../record';
import { creatorOf, isUntaken, withoutPlayer } from './seats';

// A seat's holder is its player, or the group whose key took it. Leavers are the holders whose deletion has begun.

export function holderOf({ player, keyOf, erased }: Seat): string | null {
  return erased ? null : (player?.id ?? keyOf ?? null);
}

/** If the caller is a group's key, records that it took this seat, so that deleting the group erases the seat. */
export function withSeatHeldByGroup(game: GameRecord, seat: number, caller: Caller): GameRecord {
  if (caller.role !== 'group') return game;
  const seats = game.seats.map((each, index) => (index === seat ? { ...each, keyOf: caller.group.id } : each));
  return { ...game, seats };
}

export function isHeldBy(seat: Seat, holders: string[]): boolean {
  return holders.some((id) => id === holderOf(seat));
}

/** Whether the leavers are the only people in the game. Bots, free seats and erased seats do not count. */
export function isAbandoned({ seats }: GameRecord, leavers: string[]): boolean {
  return leavers.length > 0 && seats.every((seat) => isHeldBy(seat, leavers) || !isSomebody(seat));
}

/** Whether a group has a seat in a game that someone can change without the group's key or a member's token. */
export function reachesBeyondGroup({ seats }: GameRecord): boolean {
  if (seats.some(({ keyOf }) => keyOf !== undefined)) return true;
  const groupId = seats.find(({ player }) => player?.groupId)?.player?.groupId;
  return groupId !== undefined && seats.some((seat) => isSomebody(seat) && seat.player?.groupId !== groupId);
}

/**
 * Blanks the leavers' names. If the creator is one, the names that they typed for other seats go too, as those may be
 * classmates'.
 */
export function withoutNames(game: GameRecord, leavers: string[]): GameRecord {
  if (leavers.length === 0) return game;
  const creatorLeaves = game.seats.some((seat, index) => index === creatorOf(game) && isHeldBy(seat, leavers));
  const seats = game.seats.map((seat) =>
    isHeldBy(seat, leavers) || (creatorLeaves && isUntaken(seat)) ? { ...seat, name: null } : seat,
  );
  return { ...game, seats };
}

export function withSeatsErased(game: GameRecord, leavers: string[]): GameRecord {
  const erased = (seat: Seat): Seat => ({ ...withoutPlayer(seat), tokenDigest: null, keyOf: undefined });
  return { ...game, seats: game.seats.map((seat) => (isHeldBy(seat, leavers) ? erased(seat) : seat)) };
}

// A commit that seats a leaver always fails. The next two functions check first, so that it is not retried in vain.

/** The caller's credential may have been cached before they were deleted. */
export async function requireUndeleted(players: PlayerStore, caller: Caller): Promise<void> {
  const id = holderIdOf(caller);
  if (id !== null && (await players.deletedAmong([id])).length > 0) throw unknownCredential();
}

/** A deletion that has begun may not have reached this game yet. Throws if it is the caller's own. */
export async function withoutDeletedPlayers(
  players: PlayerStore,
  game: GameRecord,
  caller: Caller,
): Promise<GameRecord> {
  const leavers = await players.deletedAmong(game.seats.flatMap((seat) => holderOf(seat) ?? []));
  if (leavers.some((id) => id === playerOf(caller)?.id)) throw unknownCredential();
  return withSeatsErased(game, leavers);
}

function isSomebody(seat: Seat): boolean {
  return holderOf(seat) !== null || seat.tokenDigest !== null;
}
