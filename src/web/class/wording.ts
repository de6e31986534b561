import { isClosed } from '../api/challenges';
import type { Schemas } from '../api/types';

/** Its game, its list and its closing time. A daily puzzle has its game in its title. */
export function summaryOf(challenge: Schemas['Challenge'], gameTitle: string, now: number): string {
  const { wordListName, closesAt, date } = challenge;
  const time = closesAt && new Date(closesAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const closing = time && `${isClosed(challenge, now) ? 'Closed' : 'Closes'} on ${time}`;
  return [date === null ? gameTitle : 'Daily puzzle', wordListName && `Words from “${wordListName}”`, closing]
    .filter(Boolean)
    .join(' · ');
}

/** How far the player has got. */
export function stateOf({ attempt }: Schemas['Challenge'], scoreName = 'Score'): string {
  if (!attempt) return 'Not started';
  if (attempt.status === 'playing') return 'Started';
  return attempt.score === null ? 'Finished' : `Finished. ${scoreName}: ${attempt.score}`;
}

export function streakOf(days: number): string {
  return days === 1 ? 'Streak: 1 day' : `Streak: ${days} days in a row`;
}
