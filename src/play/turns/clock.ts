import { phrase } from '../../kit/message';
import { awaitedSeats, isInArena, revise, type GameRecord } from '../record';
import { isPaused, isStreak } from '../results/ranking';
import { runOutOfTime } from './departures';
import { decline, endOfOffer } from './offers';
import { callOff, finish, withSummary } from './turns';

/** Clients need this long to come back after an outage, so it counts as part of one. */
const RECONNECT_MS = 3000;

export function deadlineOf(game: GameRecord): Date | null {
  const [turn, close] = [endOfTurn(game), closeOf(game)];
  return turn && (!close || turn < close) ? turn : close;
}

/** A live round's close ends its games, and an arena's the wait for an opponent. A game dealt after it is practice. */
export function closeOf(game: GameRecord): Date | null {
  const { challenge, status, createdAt } = game;
  if (!challenge?.closesAt) return null;
  if (isInArena(game)) return status === 'waiting' ? new Date(challenge.closesAt) : null;
  const isRunning = challenge.live === 'running' && (status !== 'over' || isPaused(game));
  return isRunning && (challenge.isAttempt || createdAt <= challenge.closesAt) ? new Date(challenge.closesAt) : null;
}

function endOfTurn(game: GameRecord): Date | null {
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
  if (deadline.getTime() === closeOf(game)?.getTime()) return cutShort(game, deadline);
  if (endOfOffer(game)) return decline(game, awaitedSeats(game), 'neverAnswered', deadline);
  if (new Date(game.turnStartedAt) < upSince && deadline.getTime() <= upSince.getTime() + RECONNECT_MS) {
    return revise(game, now, { turnStartedAt: upSince.toISOString() });
  }
  if (game.status === 'waiting') return callOff(game, phrase('match.nobodyCame'), deadline);
  return runOutOfTime(game, deadline);
}

/** Unlike a move's clock, a close holds through an outage, as everyone was told of it. */
function cutShort(game: GameRecord, close: Date): GameRecord {
  // A move may have been stored just as the close was brought forward.
  const time = new Date(Math.max(close.getTime(), Date.parse(game.updatedAt)));
  if (game.status === 'waiting') return callOff(game, phrase('match.nobodyCame'), time);
  const challenge = game.challenge && { ...game.challenge, live: 'cut' as const };
  if (game.status === 'over') return revise(game, time, { challenge, message: phrase('live.timeUp') });
  // A streak's summary would speak of the rounds to come.
  const message = isStreak(game) ? phrase('live.timeUp') : withSummary(game, phrase('live.timeUp'));
  return finish(revise(game, time, { challenge, message }), () => 'lost');
}

/** A person's clock starts once they have had time to watch what the bots did. */
export function withTimeToWatchBots(game: GameRecord, botMoves: number): GameRecord {
  const seconds = botMoves * (game.rules.secondsToWatchMove ?? 0);
  return { ...game, turnStartedAt: new Date(Date.parse(game.turnStartedAt) + seconds * 1000).toISOString() };
}
