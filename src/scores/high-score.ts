import { PERIODS, periodsOf } from '../common/calendar';
import type { Caller } from '../people/caller';
import { ownershipOf } from '../people/groups';
import { may } from '../people/rights';
import type { GroupStore } from '../store/groups';
import { isIn, type Figures, type Listing } from '../store/listings';
import type { ResultStore } from '../store/results';
import type { Achievement } from '../store/writes/results';
import { rankedPage } from './pages';
import type { HighScore, Ranks } from './types';

const TOP = 10;

type Placing = Pick<HighScore, 'board' | 'top' | 'personalBest' | 'entryId'>;

/** Where a finished game stands. In each method, `achievement` is null for a game that is not ranked. */
export class HighScores {
  constructor(
    private readonly results: ResultStore,
    private readonly groups: GroupStore,
    private readonly now: () => Date,
  ) {}

  /** For a game without a player: the ranks that it has, or would get if it were entered. */
  async onList(board: string, achievement: Achievement | null, viewer: Caller): Promise<HighScore> {
    const listing = { board, period: 'all', time: this.now(), by: 'game', group: null } as const;
    const [{ items: top }, result] = await Promise.all([
      rankedPage(this.results, listing, { limit: TOP }, viewer),
      achievement && this.results.find(achievement.id),
    ]);
    const placing = { board, top, personalBest: null, entryId: null };
    // A result that is not on the list has been removed, or is a player's by another round of its streak.
    if (!achievement || result?.listPosition === null) return this.ranked(placing, []);

    const figures = result ?? achievement;
    const [achieved, present] = [periodsOf(figures.achievedAt), periodsOf(listing.time)];
    const periods = PERIODS.filter((period) => period === 'all' || achieved[period] === present[period]);
    const places = periods.map((period) => ({ listing: { ...listing, period }, figures }));
    return this.ranked({ ...placing, entryId: result?.id ?? null }, places);
  }

  /** For a player's game: the ranks of their bests, as `viewer` may see them. */
  async inStandings(
    board: string,
    achievement: Achievement | null,
    player: { id: string; groupId: string | null },
    viewer: Caller,
  ): Promise<HighScore> {
    const [group, result, bests] = await Promise.all([
      player.groupId === null ? null : this.groups.find({ id: player.groupId }),
      achievement && this.results.find(achievement.id),
      achievement ? this.results.bests(player.id, [board]) : [],
    ]);
    const listing = { board, period: 'all', time: this.now(), by: 'player', group } as const;
    const mayRead =
      player.groupId === null || (group !== null && may(viewer, "read a group's boards", ownershipOf(group)));
    const top = mayRead ? (await rankedPage(this.results, listing, { limit: TOP }, viewer)).items : [];
    if (!result?.standingPosition) return this.ranked({ board, top, personalBest: false, entryId: null }, []);

    const places = PERIODS.map((period) => ({ ...listing, period })).flatMap((each) =>
      bests.filter((best) => isIn(best, each)).map((figures) => ({ listing: each, figures })),
    );
    return this.ranked({ board, top, personalBest: isIn(result, listing), entryId: result.id }, places);
  }

  private async ranked(placing: Placing, places: { listing: Listing; figures: Figures }[]): Promise<HighScore> {
    const { board, top, entryId, personalBest } = placing;
    const found = await this.results.ranks(places);
    const ranks: Ranks = { all: null, day: null, week: null, month: null };
    for (const [index, { listing }] of places.entries()) ranks[listing.period] = found[index] ?? null;
    const rank = ranks.all;
    return { board, top, rank, ranks, qualifies: rank !== null && rank <= TOP, entryId, personalBest };
  }
}
