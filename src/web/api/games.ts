// The calls that every kind of game shares.
import type { paths } from '../../generated/api';
import type { NewGame } from '../boards/board';
import { noteTry } from '../class/tries';
import { currentPlayer } from '../player/session';
import { dropSeat, keepSeat, noteGame, noteNextRound, seatToken } from '../player/visit';
import { ROOT } from '../root';
import { asPlayer, bearer, bodyOf, client, createOnce, randomKey, sendInHaste } from './client';
import { ApiError, hasStatus, nullIf } from './errors';
import type { Address, Game, Kind, MoveRequest } from './types';

type StatePath = `/v1/games/${Kind}/{id}/state`;
type PlayPath = Extract<keyof paths, `/v1/games/${Kind}/{id}/${'move' | 'guess'}`>;

/** Any token keeps a host app's login from being used. */
const GUEST = 'guest';

/** A seat that was taken as a guest is held by its own token, until a player has taken it over. */
export function tokenFor({ id }: Address): string | undefined {
  return seatToken(id) ?? currentPlayer()?.token;
}

function to({ kind, id }: Address) {
  return { params: { path: { kind, id } }, headers: bearer(tokenFor({ kind, id })) };
}

/** Every game that this device changes passes here. One that is only looked at does not become the guest's. */
function played(game: Game): Game {
  noteGame(game, { isPlayed: true });
  noteTry(game);
  return game;
}

export async function deal(kind: Kind, body: NewGame<Kind>, { asGuest = false } = {}): Promise<Game> {
  // With the key, a lost answer does not use up a pupil's one ranked attempt at a challenge.
  const request = JSON.stringify({ kind, body, player: asGuest || currentPlayer()?.id });
  const game = await createOnce<Game>(request, (once) =>
    client.POST(`/v1/games/${kind}/new`, { body, headers: { ...once, ...(asGuest ? bearer(GUEST) : asPlayer()) } }),
  );
  if (game.online?.token) keepSeat(game.id, game.online.token);
  return played(game);
}

export async function read(address: Address): Promise<Game> {
  const path: StatePath = `/v1/games/${address.kind}/{id}/state`;
  try {
    const game = await bodyOf<Game>(client.GET(path, to(address)));
    noteGame(game);
    return game;
  } catch (error) {
    // A token left over from a refused join holds no seat. Without it, one may still watch.
    if (!(hasStatus(error, 401) && seatToken(address.id))) throw error;
    dropSeat(address.id);
    return read(address);
  }
}

/** The last round that has been dealt in a game's series. */
export async function latestRound(game: Game): Promise<Game> {
  if (game.nextGameId === null) return game;
  carrySeat(game.id, game.nextGameId);
  const following = await read({ kind: game.kind, id: game.nextGameId }).catch(nullIf(404));
  return following ? latestRound(following) : game;
}

/** Plays a move in this very position, and in no later one. */
export async function play(position: Game, body: MoveRequest): Promise<Game> {
  const { params, headers } = to(position);
  const conditions = { ...headers, 'Idempotency-Key': randomKey(), 'If-Match': `"${position.version}"` };
  // A link has the prefix already, and the client adds it.
  const path = position.links.play.slice(ROOT.length) as PlayPath;
  try {
    return played(await bodyOf<Game>(client.POST(path, { params, headers: conditions, body, fetch: sendInHaste })));
  } catch (error) {
    // A version also passes without a move, as when a clock starts again after an outage.
    const now = hasStatus(error, 412) ? await read(position) : null;
    if (now && now.version > position.version && positionOf(now) === positionOf(position)) return play(now, body);
    throw error;
  }
}

function positionOf({ status, seatToMove, view, lastMoves }: Game): string {
  return JSON.stringify([status, seatToMove, view, lastMoves.at(-1)?.version]);
}

export async function hint(game: Game) {
  const given = await bodyOf(client.POST('/v1/games/{kind}/{id}/hint', to(game)));
  played(given.game);
  return given;
}

/** Names the seat, so that a repeat of the request cannot resign the next player too. */
export async function resign(game: Game, seat = game.online?.seat ?? game.seatToMove ?? undefined): Promise<Game> {
  const resigned = await bodyOf(client.POST('/v1/games/{kind}/{id}/resign', { ...to(game), body: { seat } }));
  if (resigned.online?.seat === null) dropSeat(game.id);
  return played(resigned);
}

/** Calls off a match that has not begun, even as the page is closed. If it has changed meanwhile, it is left alone. */
export function withdraw({ kind, id, version }: Game, token: string): void {
  const headers = { ...bearer(token), 'If-Match': `"${version}"` };
  const request = { params: { path: { kind, id } }, headers, keepalive: true };
  client.POST('/v1/games/{kind}/{id}/resign', request).catch(() => null);
}

/** Enters a score under a name alone, on a server where not everyone may become a player. */
export function enterScore(address: Address, name: string): Promise<Game> {
  const request = { params: to(address).params, body: { name } };
  return bodyOf(client.PUT('/v1/games/{kind}/{id}/score', request)).then(played);
}

/** Makes a guest's game that of the player who has this token. */
export function adopt({ kind, id }: Address, playerToken: string): Promise<Game> {
  const body = { kind, id, token: seatToken(id) };
  const request = { params: { path: { id: 'me' } }, headers: bearer(playerToken), body };
  return bodyOf(client.POST('/v1/players/{id}/games', request));
}

export async function next(game: Game): Promise<Game> {
  const following = await bodyOf(client.POST('/v1/games/{kind}/{id}/next', to(game)));
  carrySeat(game.id, following.id);
  noteNextRound(game, following);
  return played(following);
}

/** A seat's token holds in the later rounds too. */
export function carrySeat(fromId: string, toId: string): void {
  const token = seatToken(fromId);
  if (token !== undefined) keepSeat(toId, token);
}

/** A guest's token is made and stored first: if the answer is lost, asking again gets the same seat. */
export async function join(address: Address, code?: string, name?: string): Promise<Game> {
  const needsToken = tokenFor(address) === undefined;
  if (needsToken) keepSeat(address.id, randomKey());
  try {
    return played(await bodyOf(client.POST('/v1/games/{kind}/{id}/join', { ...to(address), body: { code, name } })));
  } catch (error) {
    // A token that holds no seat would keep this device from watching.
    if (needsToken && error instanceof ApiError && error.status < 500) dropSeat(address.id);
    throw error;
  }
}
