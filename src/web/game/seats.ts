import type { Game, Schemas } from '../api/types';
import { currentPlayer } from '../player/session';

export const BOT_NAMES: Record<Schemas['BotLevel'], string> = {
  easy: 'Easy bot',
  medium: 'Medium bot',
  hard: 'Hard bot',
};

export function nameOf({ name, bot }: Schemas['Player'], seat: number): string {
  return name ?? (bot ? BOT_NAMES[bot] : `Player ${seat + 1}`);
}

/** A game that is not online is open to whoever has its link, unless it is a player's. */
export function isWatching({ online, players }: Game): boolean {
  if (online) return online.seat === null;
  return players.some(({ playerId }) => playerId !== null && playerId !== currentPlayer()?.id);
}

export function canPlay(game: Game): boolean {
  const { status, online, seatToMove } = game;
  return status === 'playing' && (online ? online.seat === seatToMove : !isWatching(game));
}

/** The seat of the one person at this device; null when several share it, or for a watcher. */
export function ownSeat(game: Game): number | null {
  if (isWatching(game)) return null;
  if (game.online) return game.online.seat;
  const people = game.players.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  return people.length === 1 ? (people[0] ?? null) : null;
}
