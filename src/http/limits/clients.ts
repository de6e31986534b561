import type { Caller } from '../../people/caller';
import type { GameRecord, Games } from '../../play/record';
import { seatOf } from '../../play/turns/seats';

/** What a request is for, as far as its limits go. */
export interface RequestPurpose {
  /** One of a fixed few names, so that a client cannot make up more. */
  route: string;
  /** `make` adds to what is stored, or takes a code that could be guessed. */
  does: 'read' | 'change' | 'make';
  /** As the request gives it: there may be no such game. */
  gameId?: string;
}

/** Whom a request counts against, among those at its address. */
export interface Client {
  by: 'credential' | 'game' | 'address';
  name: string;
}

export type GameFinder = Pick<Games, 'cached' | 'read'>;

/** Requests with an unknown credential or game id share this one allowance, so that inventing more gains nothing. */
export const STRANGER: Client = { by: 'address', name: 'stranger' };

/** Not every database can look up text that holds a control character. */
const POSSIBLE_ID = /^[ -~]{1,100}$/;

export async function clientOf(
  caller: Caller,
  { route, does, gameId }: RequestPurpose,
  games: GameFinder,
): Promise<Client> {
  if (caller.role === 'player') return { by: 'credential', name: `player ${caller.player.id}` };
  if (caller.role === 'group') return { by: 'credential', name: `group ${caller.group.id}` };
  if (caller.role === 'admin' || caller.role === 'monitor') return { by: 'credential', name: caller.role };
  if (caller.role === 'revoked') return STRANGER;
  if (gameId === undefined) return { by: 'address', name: `${does} ${route}` };

  const game = POSSIBLE_ID.test(gameId) ? await findGame(games, gameId, caller) : null;
  if (!game) return STRANGER;
  // Each round has a new id, so calls to `next` are counted by the seed, which all rounds of a series share.
  const subject = does === 'make' ? game.seed : game.id;
  // Watchers count apart from those who play, and each seat apart from the others.
  return { by: 'game', name: `${seatOf(game, caller) ?? does} ${subject}` };
}

/** The cache spares a move the look-up, but lacks a seat that was taken on another server. */
function findGame(games: GameFinder, id: string, caller: Caller): GameRecord | Promise<GameRecord | null> {
  const cached = games.cached(id);
  const mayLackSeat = cached?.online && caller.role === 'bearer' && seatOf(cached, caller) === null;
  return cached && !mayLackSeat ? cached : games.read(id);
}
