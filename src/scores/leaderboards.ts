import { DEFAULT_LIMIT, readCursor, writeCursor, type PageRequest } from '../paging';
import { Refusal } from '../refusal';
import { isListed, type ListedScore, type ScoreStore } from '../store/scores';
import type { Achievement } from '../store/writes/scores';
import type { Listing } from '../store/tallies';
import type { Board } from './boards';
import type { HighScore, Leaderboard, Period, ScoreEntry } from './types';

const TOP = 10;

export interface LeaderboardQuery extends PageRequest {
  period?: Period;
  around?: string;
}

interface Slice {
  scores: ListedScore[];
  hasEarlier: boolean;
  hasLater: boolean;
}

export class Leaderboards {
  constructor(
    private readonly scores: ScoreStore,
    private readonly now: () => Date,
  ) {}

  async page({ board, title }: Pick<Board, 'board' | 'title'>, query: LeaderboardQuery): Promise<Leaderboard> {
    const { period = 'all' } = query;
    const listing = { board, period, time: this.now() };
    const { scores, hasEarlier, hasLater } = await this.slice(listing, query);
    const [first, last] = [scores[0], scores.at(-1)];
    return {
      board,
      title,
      period,
      items: await this.ranked(listing, scores, hasEarlier),
      nextCursor: hasLater && last ? writeCursor(board, `>${last.position}`) : null,
      previousCursor: hasEarlier && first ? writeCursor(board, `<${first.position}`) : null,
    };
  }

  /** `achievement` is null for a game that cannot be entered. */
  async highScore(board: string, achievement: Achievement | null): Promise<HighScore> {
    const listing: Listing = { board, period: 'all', time: this.now() };
    const [best, entry] = await Promise.all([
      this.scores.after(listing, null, TOP),
      achievement && this.scores.find(achievement.id),
    ]);
    const top = await this.ranked(listing, best, false);
    if (!achievement || entry?.position === null) return { board, top, rank: null, qualifies: false, entryId: null };
    const rank = await this.scores.rank(listing, (entry ?? achievement).merit);
    return { board, top, rank, qualifies: rank <= TOP, entryId: entry?.id ?? null };
  }

  private async slice(listing: Listing, { limit = DEFAULT_LIMIT, cursor, around }: LeaderboardQuery): Promise<Slice> {
    if (cursor === undefined) {
      return around === undefined ? this.after(listing, null, limit) : this.around(listing, around, limit);
    }
    const place = readCursor(listing.board, cursor, /^[<>][0-9a-f]+$/);
    const position = place.slice(1);
    if (place.startsWith('>')) return this.after(listing, position, limit);
    const earlier = await this.scores.before(listing, position, limit + 1);
    return { scores: earlier.slice(-limit), hasEarlier: earlier.length > limit, hasLater: true };
  }

  private async after(listing: Listing, position: string | null, limit: number): Promise<Slice> {
    const later = await this.scores.after(listing, position, limit + 1);
    return { scores: later.slice(0, limit), hasEarlier: position !== null, hasLater: later.length > limit };
  }

  private async around(listing: Listing, id: string, limit: number): Promise<Slice> {
    const entry = await this.scores.find(id);
    if (!entry || !isListed(entry, listing)) {
      throw new Refusal('not-found', 'That score is not on this leaderboard.', {
        detail: '`around` must be the id of an entry on this leaderboard, in this period.',
      });
    }
    const [earlier, later] = await Promise.all([
      this.scores.before(listing, entry.position, limit),
      this.scores.after(listing, entry.position, limit),
    ]);
    const all = [...earlier, entry, ...later];
    const start = Math.max(0, Math.min(earlier.length - Math.floor((limit - 1) / 2), all.length - limit));
    return { scores: all.slice(start, start + limit), hasEarlier: start > 0, hasLater: start + limit < all.length };
  }

  private async ranked(listing: Listing, scores: ListedScore[], hasEarlier: boolean): Promise<ScoreEntry[]> {
    // A page may begin in the middle of a tie, so its first two merits are looked up. The rest follow by counting.
    let lookUps = hasEarlier ? 2 : 0;
    let tie = { merit: NaN, rank: 1, index: 0 };
    const entries = [];
    for (const [index, { id, name, score, merit, achievedAt }] of scores.entries()) {
      if (merit !== tie.merit) {
        const rank = lookUps-- > 0 ? await this.scores.rank(listing, merit) : tie.rank + index - tie.index;
        tie = { merit, rank, index };
      }
      entries.push({ id, rank: tie.rank, name, score, achievedAt: achievedAt.toISOString() });
    }
    return entries;
  }
}
