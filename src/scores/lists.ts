import { PERIODS } from '../common/calendar';
import { isDuring, isListed, type ListedScore, type Listing, type ScoreStore } from '../store/scores';
import type { Achievement } from '../store/writes/scores';
import { highScoreOf, TOP } from './high-score';
import { rankedPage, type Ranking } from './pages';
import type { HighScore } from './types';

/** The leaderboards that have an entry for each game that someone entered. */
export class ScoreLists {
  constructor(
    private readonly scores: ScoreStore,
    private readonly now: () => Date,
  ) {}

  ranking(listing: Listing): Ranking<ListedScore> {
    return {
      scope: listing.board,
      after: (position, count) => this.scores.after(listing, position, count),
      before: (position, count) => this.scores.before(listing, position, count),
      find: async (id) => {
        const entry = await this.scores.find(id);
        return entry && isListed(entry, listing) ? entry : undefined;
      },
      ranks: (rows) => this.scores.ranks(rows.map(({ merit }) => ({ ...listing, merit }))),
      isTie: (row, other) => row.merit === other.merit,
      entryOf: ({ id, name, score, seconds, playerId, achievedAt }, rank) => {
        return { id, rank, name, score, seconds, playerId, externalId: null, achievedAt: achievedAt.toISOString() };
      },
    };
  }

  /**
   * Where a game without a player stands. `achievement` is null if it cannot be entered. Nor can it be any more if it
   * `isCredited` to a player through another round of its streak.
   */
  async highScore(board: string, achievement: Achievement | null, isCredited: boolean): Promise<HighScore> {
    const time = this.now();
    const [{ items: top }, entry] = await Promise.all([
      rankedPage(this.ranking({ board, period: 'all', time }), { limit: TOP }),
      achievement && this.scores.find(achievement.id),
    ]);
    const isBarred = entry ? entry.position === null : isCredited;
    if (!achievement || isBarred) return highScoreOf({ board, top, personalBest: null });

    const { merit, achievedAt } = entry ?? achievement;
    const listings = PERIODS.map((period) => ({ board, period, time, merit })).filter((each) =>
      isDuring(achievedAt, each),
    );
    const ranks = await this.scores.ranks(listings);
    const byPeriod = new Map(listings.map(({ period }, index) => [period, ranks[index]]));
    return highScoreOf({ board, top, personalBest: null, entryId: entry?.id, ranks: byPeriod });
  }
}
