import { isForPlayers } from '../../store/challenges';
import type { JoinedWrites } from '../../store/writes/joined';
import type { AttemptWrite } from '../../store/writes/attempts';
import type { StatWrite } from '../../store/writes/players';
import { ratingsOf } from '../opponents/ratings';
import { isInArena, type GameRecord } from '../record';
import { isSharedScreen } from '../turns/seats';
import { endingEvents } from './events';
import { achievementOf, endsSeries, finalScore, isStreak } from './ranking';

/** A daily puzzle that was begun before midnight keeps a streak if it ends within this time after. */
const DAILY_GRACE_MS = 60 * 60 * 1000;

/** All that the end of a game writes besides the game. It joins the commit of the change that ended it. */
export function writesAtEnd(game: GameRecord): JoinedWrites {
  const { challenge, seats } = game;
  const { name = null, player = null } = seats[0] ?? {};
  const achievement = achievementOf(game);
  const writes: JoinedWrites = {};

  // A challenge's game goes onto its list by itself. Any other waits to be entered, and then a streak's result grows.
  const listedAs = challenge && mayBeListed(game) ? name : null;
  if (achievement && (listedAs !== null || player || isStreak(game))) {
    writes.result = { action: 'raise', achievement, name: listedAs ?? undefined, playerId: player?.id };
  }
  if (achievement && isStreak(game)) writes.streak = { id: game.entryId, gameId: game.id };

  const stats = statsOf(game);
  if (stats.length > 0) writes.stats = stats;
  const events = endingEvents(game);
  if (events.length > 0) writes.events = events;
  const ratings = ratingsOf(game);
  if (ratings.length > 0) writes.ratings = ratings;
  return writes;
}

/** Keeps an attempt in step with a round that has ended, or whose streak a live round's close has. */
export function attemptEnding(before: GameRecord | null, game: GameRecord | undefined): AttemptWrite[] {
  if (!game?.challenge?.isAttempt || game.status !== 'over' || isInArena(game) || game.seats[0]?.erased) return [];
  if (before?.status === 'over' && endsSeries(before) === endsSeries(game)) return [];
  const status = endsSeries(game) ? 'over' : 'playing';
  return [{ action: 'end', id: game.entryId, challengeId: game.challenge.id, status, score: finalScore(game) }];
}

/** Whether a game may go onto a list that anyone can read. Nothing of a member's does. */
export function mayBeListed({ seats, challenge }: GameRecord): boolean {
  return !seats[0]?.player?.groupId && !(challenge && isForPlayers(challenge));
}

/** What a finished game adds to its players' stats. Where one player moves for several people, it adds nothing. */
export function statsOf(game: GameRecord): StatWrite[] {
  if (isSharedScreen(game)) return [];
  const { kind, seats, firstSeat } = game;
  const isDuel = seats.length === 2 && seats.every(({ bot }) => !bot);
  return seats.flatMap(({ player, outcome }, seat) => {
    if (!player || !outcome) return [];
    const firstMoves = !isDuel ? 0 : seat === firstSeat ? 1 : -1;
    return { playerId: player.id, kind, outcome, daily: completedDaily(game), firstMoves };
  });
}

function completedDaily(game: GameRecord): string | null {
  const { challenge, endedAt, moveCount } = game;
  if (!challenge?.isAttempt || challenge.closesAt === null || endedAt === null || !endsSeries(game)) return null;
  const isInTime = Date.parse(endedAt) <= Date.parse(challenge.closesAt) + DAILY_GRACE_MS;
  return isInTime && (moveCount > 0 || challenge.movedEarlier) ? challenge.date : null;
}
