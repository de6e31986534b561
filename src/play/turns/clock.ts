import { rulesOf } from '../../games/catalogue';
import type { GameRecord } from '../record';
import { callOff, resign, seatToMove } from './turns';

// No timer has to be running when a deadline passes. Whichever server next looks at the game sees that it has, and
// records the resignation with the deadline as its time.

export function deadlineOf({ online, status, turnStartedAt }: GameRecord): Date | null {
  const isRunning = status === 'playing' || (status === 'waiting' && online?.pool);
  if (!isRunning || !online?.secondsPerMove) return null;
  return new Date(Date.parse(turnStartedAt) + online.secondsPerMove * 1000);
}

/** The game after its deadline has passed; null if it has not. */
export function timedOut(game: GameRecord, now: Date): GameRecord | null {
  const deadline = deadlineOf(game);
  if (!deadline || now <= deadline) return null;
  if (game.status === 'waiting') return callOff(game, 'No opponent came, so the game is called off.', deadline);
  return resign(game, seatToMove(game), deadline, 'ran out of time');
}

/** A person's clock starts once they have had time to watch what the bots did. */
export function afterWatching(game: GameRecord, botMoves: number): GameRecord {
  const seconds = botMoves * (rulesOf(game.kind).secondsToWatchMove ?? 0);
  return { ...game, turnStartedAt: new Date(Date.parse(game.turnStartedAt) + seconds * 1000).toISOString() };
}
