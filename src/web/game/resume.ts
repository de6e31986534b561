import { ApiError } from '../api/client';
import * as games from '../api/games';
import type { Game, Kind, Schemas } from '../api/types';
import type { NewGame } from '../boards/board';
import { currentPlayer } from '../player/session';
import { recall, remember } from '../storage';
import { isWatching } from './seats';
import { hasScoreAtStake, isUnderWay, seriesOf } from './series';

/** Bots fill the other seats, so that a child alone can play at once. */
export function defaultSetup({ minPlayers }: Schemas['CatalogueItem']): NewGame<Kind> {
  return { players: Array.from({ length: minPlayers }, (_, seat) => (seat === 0 ? {} : { bot: 'easy' })) };
}

export function entrantKey(challenge: string, name: string): string {
  return `${challenge}:${name.normalize('NFKC').replace(/\s/g, '').toLowerCase()}`;
}

/** A guest's game is kept by its kind or its challenge's id, and a player's apart. The server keeps a player's tries. */
export function rememberGame(game: Game): void {
  if (isWatching(game)) return;
  const { id, kind, challenge, players, online } = game;
  const playerId = (online ? players[online.seat ?? -1] : players.find(({ bot }) => !bot))?.playerId;
  if (challenge === null) {
    const key = playerId ? `${playerId}:${kind}` : kind;
    // A look at an old result must not lose the way back to a game that has begun since.
    if (online || isUnderWay(game) || !recall('lastGame', key)) remember('lastGame', key, id);
  } else if (!playerId) {
    for (const key of [challenge, entrantKey(challenge, players[0]?.name ?? '')]) remember('lastGame', key, id);
  }
}

/** The game that is kept under a key, if the server still has it. */
export async function lastGame(kind: Kind, key: string): Promise<Game | null> {
  const id = recall('lastGame', key);
  try {
    return id === undefined ? null : await games.read({ kind, id });
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return null;
    throw error;
  }
}

/** After a finished game comes its next round, which keeps the options and any streak. */
export async function resumeOrDeal(about: Schemas['CatalogueItem']): Promise<Game> {
  const last = await lastOfKind(about.kind);
  if (last && (last.status !== 'over' || (await hasNews(last)))) return last;
  return last && !last.online ? nextRound(about, last) : games.deal(about.kind, defaultSetup(about));
}

export function noteResultSeen({ kind, id, online }: Game): void {
  if (online) remember('resultSeen', kind, id);
}

/** Whether a finished online game has a result that was not seen here, or a next round that is not over. */
async function hasNews(game: Game): Promise<boolean> {
  if (!game.online || game.players.some(({ joined }) => !joined)) return false;
  if (recall('resultSeen', game.kind) !== game.id) return true;
  return game.nextGameId !== null && (await games.follow(game, game.nextGameId)).status !== 'over';
}

/** Ends a game that is being left with a score, as only a finished game's can be saved. */
export async function keepScore(game: Game): Promise<void> {
  if (game.status === 'playing' && hasScoreAtStake(game) && !isWatching(game)) await giveUp(game);
}

/** It may have ended meanwhile, on the clock or in another tab. */
export async function giveUp(game: Game): Promise<void> {
  try {
    await games.resign(game);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 409)) throw error;
  }
}

/** A guest's series would stay a guest's, so on a device that has a player now it gives way to one of theirs. */
export async function nextRound(about: Schemas['CatalogueItem'], game: Game): Promise<Game> {
  await keepScore(game);
  const isGuests = !game.online && !game.challenge && game.players.every(({ playerId }) => playerId === null);
  const goesOn = seriesOf(game).nextLabel !== undefined;
  if (!isGuests || goesOn || !currentPlayer()) return games.next(game);
  return games.deal(about.kind, {
    ...(recall('setup', about.kind) ?? defaultSetup(about)),
    online: false,
    secondsPerMove: undefined,
  });
}

/** Someone who has just become a player can still finish what they began as a guest. */
export async function lastOfKind(kind: Kind): Promise<Game | null> {
  const player = currentPlayer();
  const own = await lastGame(kind, player ? `${player.id}:${kind}` : kind);
  const asGuest = player && !own ? await lastGame(kind, kind) : null;
  const last = asGuest && isUnderWay(asGuest) ? asGuest : own;
  return last && !isWatching(last) ? last : null;
}
