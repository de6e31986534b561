import type { About, Game, Schemas } from '../api/types';
import { currentPlayer } from '../player/session';
import { recall } from '../storage';

export function isForTwo({ minPlayers, maxPlayers }: About): boolean {
  return minPlayers <= 2 && maxPlayers >= 2;
}

/** Of whoever dealt the game, if they gave one. */
export function hostName({ players }: Game): string | undefined {
  const host = players.find(({ bot }) => !bot);
  return host?.name ? host.label : undefined;
}

/** Whether others would be left waiting if this device went away. */
export function isInOnlineGame({ online, status, players }: Game): boolean {
  const own = players[online?.seat ?? -1];
  return status !== 'over' && own?.outcome === null && !own.sitsOut;
}

/** A game that is not online is open to whoever has its link, unless it is a player's or the last guest's. */
export function isWatching({ id, online, players }: Game): boolean {
  if (online) return online.seat === null;
  if (recall('leftGames')?.includes(id) && players.every(({ playerId }) => playerId === null)) return true;
  return players.some(({ playerId }) => playerId !== null && playerId !== currentPlayer()?.id);
}

export function canPlay(game: Game): boolean {
  const { status, online, seatToMove, players } = game;
  // It is a bot's turn only while its moves are replayed.
  if (status !== 'playing' || players[seatToMove ?? -1]?.bot) return false;
  return online ? online.seat === seatToMove : !isWatching(game);
}

/** The seat of the one person at this device; null when several share it, or for a watcher. */
export function ownSeat(game: Game): number | null {
  if (isWatching(game)) return null;
  if (game.online) return game.online.seat;
  const people = game.players.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  return people.length === 1 ? (people[0] ?? null) : null;
}

/** "1500" during a rated game, and "1662 (+162)" after it. */
export function ratingOf({ rating, ratingChange }: Schemas['Player']): string | null {
  if (rating === null || ratingChange === null) return rating?.toString() ?? null;
  return `${rating + ratingChange} (${ratingChange < 0 ? '−' : '+'}${Math.abs(ratingChange)})`;
}

export function isCalledOff({ status, players }: Pick<Game, 'status' | 'players'>): boolean {
  return status === 'over' && players.every(({ outcome }) => outcome === null);
}

export function isInArena({ challenge, players }: Pick<Game, 'challenge' | 'players'>): boolean {
  return challenge !== null && players.length > 1;
}
