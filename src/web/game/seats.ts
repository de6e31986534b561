import type { Game, Schemas } from '../api/types';

export const BOT_NAMES: Record<Schemas['BotLevel'], string> = {
  easy: 'Easy bot',
  medium: 'Medium bot',
  hard: 'Hard bot',
};

export function nameOf({ name, bot }: Schemas['Player'], seat: number): string {
  return name ?? (bot ? BOT_NAMES[bot] : `Player ${seat + 1}`);
}

export function isWatching({ online }: Game): boolean {
  return online?.seat === null;
}

export function canPlay({ status, online, seatToMove }: Game): boolean {
  return status === 'playing' && (!online || online.seat === seatToMove);
}

/** The seat of the one person at this device; null when several share it, or for a watcher. */
export function ownSeat({ online, players }: Game): number | null {
  if (online) return online.seat;
  const people = players.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  return people.length === 1 ? (people[0] ?? null) : null;
}
