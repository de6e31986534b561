import { digest, matchesDigest, randomSecret, tidyCode } from '../../common/secrets';
import { at } from '../../kit/arrays';
import { phrase } from '../../kit/message';
import { invalidField, Refusal, TOKEN_POINTER } from '../../kit/refusal';
import { holdsToken, type Caller } from '../../people/caller';
import type { StoredPlayer } from '../../store/players';
import { awaitedSeats, isAgreedRematch, revise, type GameRecord, type Seat } from '../record';
import { endedIfDecided, requireUnfinished } from './turns';

const MIN_TOKEN_LENGTH = 16;
const MAX_TOKEN_LENGTH = 255;

/** Who takes a seat: a player, or in an online game the holder of a token. */
export type Sitter = { player: StoredPlayer } | { token: string; name?: string };

/** Who the caller will be in their seat. Someone who is not a player, and sent no token, is given a new token. */
export function sitterOf(caller: Caller, newToken = randomSecret): Sitter {
  if (caller.role === 'player') return { player: caller.player };
  if (!('token' in caller)) return { token: newToken() };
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

/** Anyone who knows its id plays every seat of a game that is not online. In a player's game, only that player does. */
export function playsEverySeat(game: GameRecord, caller: Caller): boolean {
  if (game.online) return false;
  return !game.seats.some(({ player, erased }) => player ?? erased) || seatOf(game, caller) !== null;
}

/** Whether several people take turns at one device. */
export function isSharedScreen({ online, seats }: GameRecord): boolean {
  return !online && seats.filter(({ bot }) => !bot).length > 1;
}

/** The seat that a change is made from. Null where the caller plays every seat. */
export function requireSeat(game: GameRecord, caller: Caller): number | null {
  if (playsEverySeat(game, caller)) return null;
  const seat = seatOf(game, caller);
  if (seat !== null) return seat;

  const message = phrase('seats.notYours');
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

/** Anyone may watch. But a token that matches no seat is refused, so that its client learns that the token is wrong. */
export function requireWatcher(game: GameRecord, caller: Caller): void {
  if (game.online && 'token' in caller) requireSeat(game, caller);
}

export function requireJoinCode({ online }: GameRecord, code = ''): void {
  if (!online)
    throw new Refusal('game-full', phrase('seats.notOnline'), {
      detail: 'This game has no seats to take. Deal one with {"online": true}.',
    });
  if (online.pool) {
    throw new Refusal('game-full', phrase('seats.matched'), {
      detail: 'A matched game has no join code. Ask for one with {"match": true}.',
    });
  }
  if (matchesDigest(tidyCode(code) ?? '', digest(online.joinCode))) return;
  throw new Refusal('forbidden', phrase('seats.wrongCode'), {
    detail: 'That is not the join code. Ask the player who made the game for it.',
  });
}

export function isFree(game: Pick<GameRecord, 'online'>, seat: Seat): boolean {
  return game.online !== null && isUntaken(seat);
}

/** Whether its player has yet to accept an invitation. In an agreed rematch they are asked as everyone is. */
export function isInvited(game: GameRecord, { isReserved, ready }: Seat): boolean {
  return isReserved === true && !ready && !isAgreedRematch(game);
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
  sitsOut: false,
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
export function withFreeSeatTaken(seats: Seat[], sitter: Sitter): Seat[] {
  const index = seats.findIndex(isUntaken);
  if (index < 0)
    throw new Refusal('game-full', phrase('seats.full'), {
      detail: 'Every seat is taken.',
      remedy: { do: 'watch' },
    });
  return seats.with(index, takenBy(at(seats, index), sitter));
}

/** How a game stands before its first move: it begins once no seat is free, and nobody's answer is awaited. */
export function beforeFirstMove(
  game: Pick<GameRecord, 'rules' | 'online' | 'seats' | 'state'>,
): Pick<GameRecord, 'status' | 'message' | 'state' | 'firstSeat'> {
  const { rules } = game;
  const free = game.seats.filter((seat) => isFree(game, seat)).length;
  const begins = free === 0 && awaitedSeats(game).length === 0;
  // Until it begins, a seat that sits out may yet ask to play.
  const absent = game.seats.flatMap(({ sitsOut }, seat) => (begins && sitsOut ? seat : []));
  const state = absent.reduce((each, seat) => rules.withdraw?.(each, seat) ?? each, game.state);
  const waiting = game.online?.pool ? phrase('match.looking') : phrase('seats.waiting', { free });
  return {
    status: begins ? 'playing' : 'waiting',
    message: free > 0 ? waiting : rules.greeting(state),
    state,
    firstSeat: rules.outcomes(state) ? 0 : rules.seatToMove(state),
  };
}

export function join(game: GameRecord, sitter: Sitter, now: Date): GameRecord {
  const seats = withFreeSeatTaken(game.seats, sitter);
  requireUnfinished(game);
  return withSeats(game, seats, now);
}

/** For a game that is waiting. */
export function withSeats(game: GameRecord, seats: Seat[], now: Date): GameRecord {
  const changes = { seats, ...beforeFirstMove({ ...game, seats }), turnStartedAt: now.toISOString() };
  return endedIfDecided(revise(game, now, changes));
}

/** The seat of whoever dealt the game; -1 if that was a key which invited everyone. */
export function creatorOf({ seats }: GameRecord): number {
  return seats.findIndex(({ bot, isReserved }) => bot === null && !isReserved);
}
