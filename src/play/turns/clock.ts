import { phrase } from '../../kit/message';
import { awaitedSeats, revise, type GameRecord } from '../record';
import { runOutOfTime } from './departures';
import { decline, endOfOffer } from './offers';
import { callOff } from './turns';

/** Clients need this long to come back after an outage, so it counts as part of one. */
const RECONNECT_MS = 3000;

export function deadlineOf(game: GameRecord): Date | null {
  const { online, status, turnStartedAt } = game;
  const isRunning = status === 'playing' || (status === 'waiting' && online?.pool);
  if (!isRunning || !online?.secondsPerMove) return endOfOffer(game);
  return new Date(Date.parse(turnStartedAt) + online.secondsPerMove * 1000);
}

/** Null unless it has passed. */
export function missedDeadline(game: GameRecord, now: Date): Date | null {
  const deadline = deadlineOf(game);
  return deadline && now > deadline ? deadline : null;
}

/**
 * The game after a missed deadline. `upSince` is when this server's last outage ended. If the deadline fell within that
 * outage, no other server was up either, or its `Timekeeper` would have ended the game. Nobody could have moved, so the
 * clock restarts.
 */
export function afterDeadline(game: GameRecord, deadline: Date, upSince: Date, now: Date): GameRecord {
  if (endOfOffer(game)) return decline(game, awaitedSeats(game), 'neverAnswered', deadline);
  if (new Date(game.turnStartedAt) < upSince && deadline.getTime() <= upSince.getTime() + RECONNECT_MS) {
    return revise(game, now, { turnStartedAt: upSince.toISOString() });
  }
  if (game.status === 'waiting') return callOff(game, phrase('match.nobodyCame'), deadline);
  return runOutOfTime(game, deadline);
}

/** A person's clock starts once they have had time to watch what the bots did. */
export function withTimeToWatchBots(game: GameRecord, botMoves: number): GameRecord {
  const seconds = botMoves * (game.rules.secondsToWatchMove ?? 0);
  return { ...game, turnStartedAt: new Date(Date.parse(game.turnStartedAt) + seconds * 1000).toISOString() };
}
