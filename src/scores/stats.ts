import { addDays, dayOf } from '../common/calendar';
import { at } from '../kit/arrays';
import type { Rulebook } from '../kit/rulebook';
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

  async of({ id, group }: StoredPlayer): Promise<PlayerStats> {
    const { results } = this.stores;
    const boardNames = this.boards.ofScores.map(({ board }) => board);
    const [stats, rows] = await Promise.all([this.stores.stats.ofPlayer(id), results.bests(id, boardNames)]);
    const bests = rows.filter(({ bestOfAll }) => bestOfAll !== null);
    const allTime = { period: 'all', time: this.now(), by: 'player', group } as const;
    const ranks = await results.ranks(
      bests.map((best) => ({ listing: { ...allTime, board: best.board }, figures: best })),
    );
    const boards = this.boards.ofScores.flatMap(({ board, kind }) => {
      const index = bests.findIndex((row) => row.board === board);
      const row = bests[index];
      return row ? { kind, shown: { board, best: row.score, seconds: row.seconds, rank: at(ranks, index) } } : [];
    });

    const yesterday = addDays(dayOf(this.now(), group?.timeZone), -1);
    const inOrder = this.rulebook.games.flatMap(({ kind }) => stats.filter((stat) => stat.kind === kind));
    return {
      items: inOrder.map(({ kind, won, lost, drawn, lastDaily, dailyStreak, rating }) => ({
        kind,
        played: won + lost + drawn,
        won,
        lost,
        drawn,
        dailyStreak: lastDaily !== null && lastDaily >= yesterday ? dailyStreak : 0,
        rating: rating === null ? null : Math.round(rating),
        boards: boards.filter((each) => each.kind === kind).map(({ shown }) => shown),
      })),
    };
  }
}
