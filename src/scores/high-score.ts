import { dayOf, PERIODS, periodsAround, periodsOf } from '../common/calendar';
import type { Caller } from '../people/caller';
import { ownershipOf } from '../people/groups';
import { may } from '../people/rights';
import type { GroupStore } from '../store/groups';
import { NO_RANKS, UNPLACED } from '../store/placings';
import type { ResultStore } from '../store/results';
import type { Achievement } from '../store/writes/results';
import { rankedPage } from './pages';
import type { HighScore } from './types';

const TOP = 10;

/** Where a finished game stands. In each method, `achievement` is null for a game that is not ranked. */
export class HighScores {
  constructor(
    private readonly results: ResultStore,
    private readonly groups: GroupStore,
    private readonly now: () => Date,
  ) {}

  /** For a game without a player: the ranks that it has, or would get if it were entered. */
  async onList(board: string, achievement: Achievement | null, viewer: Caller): Promise<HighScore> {
    const listing = { board, period: 'all', day: dayOf(this.now()), by: 'game', group: null } as const;
    const [{ items: top }, result] = await Promise.all([
      rankedPage(this.results, listing, { limit: TOP }, viewer),
      achievement && this.results.find(achievement.id),
    ]);
    const placing = { board, top, personalBest: null, entryId: null };
    // A result that is not on the list has been removed, or is a player's by another round of its streak.
    if (!achievement || result?.listPosition === null) return highScoreOf({ ...placing, ranks: NO_RANKS });

    const figures = result ?? achievement;
    const [achieved, present] = [periodsOf(figures.achievedAt), periodsAround(listing.day)];
    const periods = PERIODS.filter((period) => period === 'all' || achieved[period] === present[period]);
    const places = periods.map((period) => ({ listing: { ...listing, period }, figures }));
    return highScoreOf({ ...placing, entryId: result?.id ?? null, ranks: await this.results.ranksByPeriod(places) });
  }

  /** For a player's game: the ranks of their bests, as `viewer` may see them. */
  async inStandings(
    board: string,
    achievement: Achievement | null,
    player: { id: string; groupId: string | null },
    viewer: Caller,
  ): Promise<HighScore> {
    const group = player.groupId === null ? null : await this.groups.find({ id: player.groupId });
    const listing = { board, period: 'all', day: dayOf(this.now(), group?.timeZone), by: 'player', group } as const;
    const mayRead =
      player.groupId === null || (group !== null && may(viewer, "read a group's boards", ownershipOf(group)));
    const [top, placing] = await Promise.all([
      mayRead ? rankedPage(this.results, listing, { limit: TOP }, viewer) : { items: [] },
      achievement ? this.results.placing({ listing, playerId: player.id, resultId: achievement.id }) : UNPLACED,
    ]);
    return highScoreOf({ board, top: top.items, ...placing });
  }
}

function highScoreOf({ board, top, ranks, entryId, personalBest }: Omit<HighScore, 'rank' | 'qualifies'>): HighScore {
  const rank = ranks.all;
  return { board, top, rank, ranks, qualifies: rank !== null && rank <= TOP, entryId, personalBest };
}
