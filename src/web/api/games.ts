// The calls that every kind of game shares. A seat's token is stored and sent here, and nowhere else.
import type { paths } from '../../generated/api';
import type { NewGame } from '../boards/board';
import { withDeviceBest } from '../player/bests';
import { currentPlayer } from '../player/session';
import { noteScore, noteStreakGoesOn } from '../player/unsaved';
import { ROOT } from '../root';
import { forget, recall, remember } from '../storage';
import { ApiError, asPlayer, bearer, bodyOf, client, createOnce, randomKey } from './client';
import { fetchInHaste } from './connection';
import { SHORT_CLOCK_SECONDS } from './limits';
import type { Game, Kind, MoveRequest } from './types';

export interface Address {
  kind: Kind;
  id: string;
}

/** Whose a score is to be: a player's, or only a name's on a server where not everyone may become a player. */
export type Claimant = { token: string; name?: never } | { name: string; token?: never };

type StatePath = `/v1/games/${Kind}/{id}/state`;
type PlayPath = Extract<keyof paths, `/v1/games/${Kind}/{id}/${'move' | 'guess'}`>;

/** A seat that was taken as a guest stays a guest's, whoever is playing on the device now. */
export function tokenFor({ id }: Address): string | undefined {
  return recall('token', id) ?? currentPlayer()?.token;
}

/** Whether a few seconds without a connection could cost someone the game. */
export function isOnShortClock({ online }: Game): boolean {
  return Boolean(online?.deadline) && (online?.secondsPerMove ?? Infinity) <= SHORT_CLOCK_SECONDS;
}

function to({ kind, id }: Address) {
  return { params: { path: { kind, id } }, headers: bearer(tokenFor({ kind, id })) };
}

/** Every game that the page hears of passes here, so no way of ending or leaving one can lose its score. */
function noted(game: Game): Game {
  noteScore(game);
  return withDeviceBest(game);
}

export async function deal(kind: Kind, body: NewGame<Kind>, { asGuest = false } = {}): Promise<Game> {
  // With the key, a lost answer does not use up a pupil's one ranked attempt at a challenge.
  const request = JSON.stringify({ kind, body, player: asGuest || currentPlayer()?.id });
  const game = await createOnce<Game>(request, (once) =>
    client.POST(`/v1/games/${kind}/new`, { body, headers: { ...once, ...(asGuest ? {} : asPlayer()) } }),
  );
  if (game.online?.token) remember('token', game.id, game.online.token);
  return noted(game);
}

/** Gives the game that the player is waiting for or playing, if there is one. */
export function findOpponent(kind: Kind): Promise<Game> {
  return deal(kind, { match: true });
}

export async function read(address: Address): Promise<Game> {
  const path: StatePath = `/v1/games/${address.kind}/{id}/state`;
  try {
    return noted(await bodyOf<Game>(client.GET(path, to(address))));
  } catch (error) {
    // A token left over from a refused join holds no seat. Without it, one may still watch.
    if (!(error instanceof ApiError && error.status === 401 && recall('token', address.id))) throw error;
    forget('token', address.id);
    return read(address);
  }
}

export function play(game: Game, body: MoveRequest): Promise<Game> {
  const { params, headers } = to(game);
  const once = { ...headers, 'Idempotency-Key': randomKey() };
  const fetch = isOnShortClock(game) ? fetchInHaste : undefined;
  // A link has the prefix already, and the client adds it.
  const path = game.links.play.slice(ROOT.length) as PlayPath;
  return bodyOf<Game>(client.POST(path, { params, headers: once, body, fetch })).then(noted);
}

export async function hint(game: Game) {
  const given = await bodyOf(client.POST('/v1/games/{kind}/{id}/hint', to(game)));
  return { ...given, game: noted(given.game) };
}

/** Names the seat, so that a repeat of the request cannot resign the next player too. */
export async function resign(game: Game, seat = game.online?.seat ?? game.seatToMove ?? undefined): Promise<Game> {
  const resigned = await bodyOf(client.POST('/v1/games/{kind}/{id}/resign', { ...to(game), body: { seat } }));
  if (resigned.online?.seat === null) forget('token', game.id);
  return noted(resigned);
}

export function claim(address: Address, { token, name }: Claimant): Promise<Game> {
  const request = { params: to(address).params, headers: bearer(token), body: { name } };
  return bodyOf(client.PUT('/v1/games/{kind}/{id}/score', request)).then(noted);
}

export async function next(game: Game): Promise<Game> {
  const following = await bodyOf(client.POST('/v1/games/{kind}/{id}/next', to(game)));
  carryToken(game.id, following.id);
  if (following.score) noteStreakGoesOn(game.id, following.id);
  return noted(following);
}

/** Reads a round that another player has dealt. */
export function follow({ kind, id }: Address, nextId: string): Promise<Game> {
  carryToken(id, nextId);
  return read({ kind, id: nextId });
}

function carryToken(fromId: string, toId: string): void {
  const token = recall('token', fromId);
  if (token !== undefined) remember('token', toId, token);
}

/** A guest's token is made and stored first: if the answer is lost, asking again gets the same seat. */
export async function join(address: Address, code: string, name: string | undefined): Promise<Game> {
  const needsToken = tokenFor(address) === undefined;
  if (needsToken) remember('token', address.id, randomKey());
  try {
    return await bodyOf(client.POST('/v1/games/{kind}/{id}/join', { ...to(address), body: { code, name } }));
  } catch (error) {
    // A token that holds no seat would keep this device from watching.
    if (needsToken && error instanceof ApiError && error.status < 500) forget('token', address.id);
    throw error;
  }
}
