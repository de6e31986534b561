import { isClosed } from '../api/challenges';
import type { Schemas } from '../api/types';

export function closingOf(challenge: Schemas['Challenge'], now: number): string {
  if (challenge.closesAt === null) return '';
  const time = new Date(challenge.closesAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return `${isClosed(challenge, now) ? 'Closed' : 'Closes'} on ${time}.`;
}

/** How far the player has got. */
export function stateOf({ attempt }: Schemas['Challenge'], scoreName = 'Score'): string {
  if (!attempt) return 'Not started';
  if (attempt.status === 'playing') return 'Started';
  return attempt.score === null ? 'Finished' : `Finished. ${scoreName}: ${attempt.score}`;
}
