import { DAY_MS } from '../common/calendar';
import type { AttemptStore } from '../store/attempts';
import { isClosed } from '../store/challenges';
import type { LiveGames } from './live-games';
import type { GameRecord, Games } from './record';
import { deadlineOf } from './turns/clock';

/** Deletes the games that nobody has touched for so many days, and returns how many. */
export async function expireGames(
  { games, attempts, liveGames }: { games: Games; attempts: AttemptStore; liveGames: LiveGames },
  days: number,
  now: Date,
  stop: AbortSignal,
): Promise<number> {
  const before = new Date(now.getTime() - days * DAY_MS);
  let deleted = 0;
  for await (const idle of games.idleSince(before)) {
    if (stop.aborted) break;
    // Loading a game ends it if its time has run out, and it then counts as idle only from that deadline.
    for (const game of idle.filter(deadlineOf)) await liveGames.findIfKept(game);
    const standing = await attempts.standing(idle.flatMap(({ challenge, entryId }) => (challenge ? entryId : [])));
    const ids = idle.filter((game) => !isKept(game, standing.has(game.entryId), now)).map(({ id }) => id);
    deleted += await games.deleteIdle(ids, before);
  }
  return deleted;
}

/** A game is not idle while its clock runs. An attempt stays with its challenge, unless that is a past day's puzzle. */
function isKept(game: GameRecord, isAttempt: boolean, now: Date): boolean {
  const { challenge } = game;
  if (deadlineOf(game) !== null) return true;
  return isAttempt && challenge !== null && (challenge.date === null || !isClosed(challenge.closesAt, now));
}
