import { rulesOf } from '../../games/catalogue';
import { at } from '../../games/lists';
import { counted } from '../../games/wording';
import { holdsToken, type Caller } from '../../people/caller';
import { invalidField, Refusal, TOKEN_POINTER } from '../../refusal';
import { digest, matchesDigest, randomSecret, tidyCode } from '../../secrets';
import { revise, type GameRecord, type Seat } from '../record';
import { nameOf, requireUnfinished } from './turns';

const MIN_TOKEN_LENGTH = 16;
const MAX_TOKEN_LENGTH = 255;

/** The token for a seat about to be taken: the client's own, or a new one. */
export function tokenToUse(caller: Caller): string {
  if (!('token' in caller)) return randomSecret();
  if (caller.token.length >= MIN_TOKEN_LENGTH && caller.token.length <= MAX_TOKEN_LENGTH) return caller.token;
  throw invalidField(
    TOKEN_POINTER,
    `A token of your own needs ${MIN_TOKEN_LENGTH} to ${MAX_TOKEN_LENGTH} characters. Leave it out to be given one.`,
  );
}

export function seatOf({ online, seats }: GameRecord, caller: Caller): number | null {
  const seat = online ? seats.findIndex(({ tokenDigest }) => holdsToken(caller, tokenDigest)) : -1;
  return seat < 0 ? null : seat;
}

/** The seat that a change is made from; null in a plain game, whose id is enough. */
export function requireSeat(game: GameRecord, caller: Caller): number | null {
  const seat = seatOf(game, caller);
  if (seat !== null || !game.online) return seat;
  throw new Refusal('unauthorized', 'You are not playing in this game.', {
    detail: caller.role === 'anonymous' ? 'This is an online game.' : 'That token holds no seat in this game.',
    remedy: { do: 'send-seat-token' },
  });
}

/** Anyone may watch. A token that holds no seat is refused all the same, so that its client finds out. */
export function requireWatcher(game: GameRecord, caller: Caller): void {
  if ('token' in caller) requireSeat(game, caller);
}

export function requireJoinCode({ online }: GameRecord, code: string): void {
  if (!online)
    throw new Refusal('game-full', 'This game is not one that others can join.', {
      detail: 'This game has no seats to take. Deal one with {"online": true}.',
    });
  if (matchesDigest(tidyCode(code) ?? '', digest(online.joinCode))) return;
  throw new Refusal('forbidden', 'That is not the join code, so ask whoever made the game for it.', {
    detail: 'That is not the join code. Ask the player who made the game for it.',
  });
}

export function isFree(game: Pick<GameRecord, 'online'>, seat: Seat): boolean {
  return game.online !== null && isUntaken(seat);
}

function isUntaken({ bot, tokenDigest }: Seat): boolean {
  return bot === null && tokenDigest === null;
}

/** Gives the first free seat to a token. */
export function seated(seats: Seat[], token: string, name?: string): Seat[] {
  const index = seats.findIndex(isUntaken);
  if (index < 0)
    throw new Refusal('game-full', 'Every seat is taken, but you can still watch.', {
      detail: 'Every seat is taken.',
      remedy: { do: 'watch' },
    });
  const seat = at(seats, index);
  return seats.with(index, { ...seat, name: name ?? seat.name, tokenDigest: digest(token) });
}

/** How a game stands before its first move: it begins once no seat is free. */
export function opening(
  game: Pick<GameRecord, 'kind' | 'online' | 'seats' | 'state'>,
): Pick<GameRecord, 'status' | 'message'> {
  const free = game.seats.filter((seat) => isFree(game, seat)).length;
  if (free > 0) return { status: 'waiting', message: `Waiting for ${counted(free, 'more player')}.` };
  return { status: 'playing', message: rulesOf(game.kind).greeting(game.state) };
}

export function join(game: GameRecord, token: string, name: string | undefined, now: Date): GameRecord {
  const seats = seated(game.seats, token, name);
  requireUnfinished(game);
  return revise(game, now, { seats, ...opening({ ...game, seats }), turnStartedAt: now.toISOString() });
}

/** Resigning before the start frees the seat. When the creator does so, the game is called off. */
export function vacate(game: GameRecord, seat: number, now: Date): GameRecord {
  if (seat === game.seats.findIndex(({ bot }) => bot === null)) {
    const message = `${nameOf(game, seat)} called the game off.`;
    return revise(game, now, { status: 'over', message, endedAt: now.toISOString() });
  }
  const seats = game.seats.with(seat, { name: null, bot: null, outcome: null, wins: 0, tokenDigest: null });
  return revise(game, now, { seats, ...opening({ ...game, seats }) });
}
