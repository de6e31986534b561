import type { Period } from '../common/calendar';
import type { HighScore } from './types';

export const TOP = 10;

interface Placing extends Pick<HighScore, 'board' | 'top' | 'personalBest'> {
  entryId?: string;
  /** By period; none for a game that cannot be entered. */
  ranks?: Map<string, number | undefined>;
}

export function highScoreOf({ board, top, personalBest, entryId, ranks }: Placing): HighScore {
  const rankIn = (period: Period) => ranks?.get(period) ?? null;
  const rank = rankIn('all');
  return {
    board,
    top,
    rank,
    ranks: { all: rank, day: rankIn('day'), week: rankIn('week'), month: rankIn('month') },
    qualifies: rank !== null && rank <= TOP,
    entryId: entryId ?? null,
    personalBest,
  };
}
