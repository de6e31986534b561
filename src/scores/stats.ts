import { addDays } from '../common/calendar';
import { at } from '../kit/arrays';
import type { Rulebook } from '../kit/rulebook';
import { calendarOf, todayIn } from '../people/days';
import type { StoredPlayer } from '../store/players';
import type { ResultStore } from '../store/results';
import type { StatStore } from '../store/stats';
import type { Boards } from './boards';
import type { PlayerStats } from './types';

/** How a player has done in each kind of game. */
export class Stats {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly boards: Boards,
    private readonly stores: { results: ResultStore; stats: StatStore },
    private readonly now: () => Date,
  ) {}

  async of(player: StoredPlayer): Promise<PlayerStats> {
    const { id, group } = player;
    const { results } = this.stores;
    const allTime = { period: 'all', day: '', by: 'player', group } as const;
    const listings = this.boards.ofScores.map(({ board }) => ({ ...allTime, board }));
    const [stats, bests] = await Promise.all([this.stores.stats.ofPlayer(id), results.bests(id, listings)]);
    const ranks = await results.ranks(
      bests.map((best) => ({ listing: { ...allTime, board: best.board }, figures: best })),
    );
    const boards = this.boards.ofScores.flatMap(({ board, kind }) => {
      const index = bests.findIndex((row) => row.board === board);
      const row = bests[index];
      return row ? { kind, shown: { board, best: row.score, seconds: row.seconds, rank: at(ranks, index) } } : [];
    });

    const yesterday = addDays(todayIn(calendarOf(player), this.now()), -1);
    const inOrder = this.rulebook.games.flatMap(({ kind }) => stats.filter((stat) => stat.kind === kind));
    return {
      items: inOrder.map(({ kind, won, lost, drawn, lastDaily, dailyStreak, bestStreak, rating }) => ({
        kind,
        played: won + lost + drawn,
        won,
        lost,
        drawn,
        dailyStreak: lastDaily !== null && lastDaily >= yesterday ? dailyStreak : 0,
        longestDailyStreak: bestStreak ?? 0,
        rating: rating === null ? null : Math.round(rating),
        boards: boards.filter((each) => each.kind === kind).map(({ shown }) => shown),
      })),
    };
  }
}
