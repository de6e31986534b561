import { isClosed } from '../api/challenges';
import type { Schemas } from '../api/types';

/** The page makes a round open at this time, until its Start button says when. */
export const UNSCHEDULED = '9999-01-01T00:00:00.000Z';

export type Phase = 'unscheduled' | 'soon' | 'open' | 'closed';

export function isPlayedTogether({ live, arena }: Schemas['Challenge']): boolean {
  return live || arena !== null;
}

export function phaseOf(challenge: Schemas['Challenge'], now: number): Phase {
  const { opensAt } = challenge;
  if (isClosed(challenge, now)) return 'closed';
  if (opensAt === UNSCHEDULED) return 'unscheduled';
  return opensAt !== null && now < Date.parse(opensAt) ? 'soon' : 'open';
}
