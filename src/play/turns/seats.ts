import { rulesOf } from '../../games/catalogue';
import { at } from '../../games/arrays';
import { counted } from '../../games/wording';
import { holdsToken, type Caller } from '../../people/caller';
import { invalidField, Refusal, TOKEN_POINTER } from '../../refusal';
import { digest, matchesDigest, randomSecret, tidyCode } from '../../secrets';
import type { StoredPlayer } from '../../store/players';
import { revise, type GameRecord, type Seat } from '../record';
import { callOff, requireUnfinished } from './turns';

const MIN_TOKEN_LENGTH = 16;
const MAX_TOKEN_LENGTH = 255;

/** Who takes a seat: a player, or in an online game the holder of a token. */
export type Sitter = { player: StoredPlayer } | { token: string; name?: string };

/** The caller as one about to take a seat in an online game. Without a player or a token of their own, they get one. */
export function sitterOf(caller: Caller): Sitter {
  if (caller.role === 'player') return { player: caller.player };
  if (!('token' in caller)) return { token: randomSecret() };
  const { token } = caller;
  if (token.length >= MIN_TOKEN_LENGTH && token.length <= MAX_TOKEN_LENGTH) return { token };
  throw invalidField(
    TOKEN_POINTER,
    `A token of your own needs ${MIN_TOKEN_LENGTH} to ${MAX_TOKEN_LENGTH} characters. Leave it out to be given one.`,
  );
}

export function seatOf({ seats }: GameRecord, caller: Caller): number | null {
  const seat = seats.findIndex(({ player, tokenDigest }) =>
    caller.role === 'player' ? player?.id === caller.player.id : holdsToken(caller, tokenDigest),
  );
  return seat < 0 ? null : seat;
}

/** In a game that is not online, its id is enough for that, unless it is a player's. */
export function playsEverySeat(game: GameRecord, caller: Caller): boolean {
  if (game.online) return false;
  return !game.seats.some(({ player, erased }) => player ?? erased) || seatOf(game, caller) !== null;
}

/** The seat that a change is made from. Null where the caller plays every seat. */
export function requireSeat(game: GameRecord, caller: Caller): number | null {
  if (playsEverySeat(game, caller)) return null;
  const seat = seatOf(game, caller);
  if (seat !== null) return seat;

  const message = 'You are not playing in this game.';
  if ('credential' in caller) {
    throw new Refusal('forbidden', message, { detail: 'Only a player who holds a seat in this game can change it.' });
  }
  if (!game.online) {
    const detail = "This is a player's game, and changing it takes their token.";
    throw new Refusal('unauthorized', message, { detail, remedy: { do: 'send-token' } });
  }
  throw new Refusal('unauthorized', message, {
    detail: caller.role === 'anonymous' ? 'This is an online game.' : 'That token holds no seat in this game.',
    remedy: { do: 'send-seat-token' },
  });
}

/** Anyone may watch. A seat's token that holds no seat is refused all the same, so that its client finds out. */
export function requireWatcher(game: GameRecord, caller: Caller): void {
  if (game.online && 'token' in caller) requireSeat(game, caller);
}

export function requireJoinCode({ online }: GameRecord, code: string): void {
  if (!online)
    throw new Refusal('game-full', 'This game is not one that others can join.', {
      detail: 'This game has no seats to take. Deal one with {"online": true}.',
    });
  if (online.pool) {
    throw new Refusal('game-full', 'This game finds its own opponent, but you can watch.', {
      detail: 'A matched game has no join code. Ask for one with {"match": true}.',
    });
  }
  if (matchesDigest(tidyCode(code) ?? '', digest(online.joinCode))) return;
  throw new Refusal('forbidden', 'That is not the join code, so ask whoever made the game for it.', {
    detail: 'That is not the join code. Ask the player who made the game for it.',
  });
}

export function isFree(game: Pick<GameRecord, 'online'>, seat: Seat): boolean {
  return game.online !== null && isUntaken(seat);
}

export function isUntaken({ bot, tokenDigest, player, erased }: Seat): boolean {
  return bot === null && tokenDigest === null && player === null && !erased;
}

export const FREE_SEAT: Seat = {
  name: null,
  bot: null,
  outcome: null,
  wins: 0,
  tokenDigest: null,
  player: null,
  erased: false,
  ready: true,
  rating: null,
};

export function takenBy(seat: Seat, sitter: Sitter): Seat {
  if ('token' in sitter) return { ...seat, name: sitter.name ?? seat.name, tokenDigest: digest(sitter.token) };
  const { id, name, groupId } = sitter.player;
  return { ...seat, name, player: { id, groupId } };
}

export function withoutPlayer(seat: Seat): Seat {
  return { ...seat, name: null, player: null, erased: true };
}

/** Fills the first free seat. */
export function seated(seats: Seat[], sitter: Sitter): Seat[] {
  const index = seats.findIndex(isUntaken);
  if (index < 0)
    throw new Refusal('game-full', 'Every seat is taken, but you can still watch.', {
      detail: 'Every seat is taken.',
      remedy: { do: 'watch' },
    });
  return seats.with(index, takenBy(at(seats, index), sitter));
}

/** How a game stands before its first move: it begins once no seat is free, and everyone is ready. */
export function opening(
  game: Pick<GameRecord, 'kind' | 'online' | 'seats' | 'state'>,
): Pick<GameRecord, 'status' | 'message'> {
  const free = game.seats.filter((seat) => isFree(game, seat)).length;
  if (free > 0 && game.online?.pool) return { status: 'waiting', message: 'Looking for an opponent.' };
  if (free > 0) return { status: 'waiting', message: `Waiting for ${counted(free, 'more player')}.` };
  const status = game.seats.every(({ ready }) => ready) ? 'playing' : 'waiting';
  return { status, message: rulesOf(game.kind).greeting(game.state) };
}

export function join(game: GameRecord, sitter: Sitter, now: Date): GameRecord {
  const seats = seated(game.seats, sitter);
  requireUnfinished(game);
  return withSeats(game, seats, now);
}

/** The seat's player has asked for this round. */
export function agree(game: GameRecord, seat: number, now: Date): GameRecord {
  return withSeats(game, game.seats.with(seat, { ...at(game.seats, seat), ready: true }), now);
}

/** Whether the game is a rematch that waits for its players to ask for it. */
export function isOffered({ status, online, round }: GameRecord): boolean {
  return status === 'waiting' && online?.rematch === 'agreed' && round > 1;
}

function withSeats(game: GameRecord, seats: Seat[], now: Date): GameRecord {
  return revise(game, now, { seats, ...opening({ ...game, seats }), turnStartedAt: now.toISOString() });
}

/** The seat of whoever dealt the game. */
export function creatorOf({ seats }: GameRecord): number {
  return seats.findIndex(({ bot }) => bot === null);
}

/** Resigning before the start frees the seat. The creator's calls the game off, as does anyone's in an agreed rematch. */
export function vacate(game: GameRecord, seat: number, now: Date): GameRecord {
  if (seat === creatorOf(game) || isOffered(game))
    return callOff(game, { seat, how: 'called the game off', winner: null }, now);
  return withSeats(game, game.seats.with(seat, FREE_SEAT), now);
}
