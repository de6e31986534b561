import type { GameRecord } from '../record';
import { resign, seatToMove } from './turns';

// No timer has to be running when a deadline passes. Whichever server next looks at the game sees that it has, and
// records the resignation with the deadline as its time.

export function deadlineOf({ online, status, turnStartedAt }: GameRecord): Date | null {
  if (status !== 'playing' || !online?.secondsPerMove) return null;
  return new Date(Date.parse(turnStartedAt) + online.secondsPerMove * 1000);
}

/** The game after the seat to move has run out of time; null if it has not. */
export function timedOut(game: GameRecord, now: Date): GameRecord | null {
  const deadline = deadlineOf(game);
  return deadline && now > deadline ? resign(game, seatToMove(game), deadline, 'ran out of time') : null;
}
