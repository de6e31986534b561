import { addDays, dayOf, PERIODS } from '../common/calendar';
import { at } from '../kit/arrays';
import type { Rulebook } from '../kit/rulebook';
import { playerOf, type Caller } from '../people/caller';
import { ownershipOf } from '../people/groups';
import { ME } from '../people/players';
import { may } from '../people/rights';
import type { GroupStore, StoredGroup } from '../store/groups';
import type { StoredPlayer } from '../store/players';
import type { Listing } from '../store/scores';
import { standingsListing, type NamedStanding, type StandingStore } from '../store/standings';
import type { Achievement } from '../store/writes/scores';
import type { Boards } from './boards';
import { highScoreOf, TOP } from './high-score';
import { rankedPage, type Ranking } from './pages';
import type { HighScore, PlayerStats } from './types';

/** The leaderboards that have one row for each player, and what else is known of how a player has done. */
export class Standings {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly boards: Boards,
    private readonly store: StandingStore,
    private readonly groups: GroupStore,
    private readonly now: () => Date,
  ) {}

  /** A group's standings, or those of the players of no group. The caller must be one who may read them. */
  ranking(group: StoredGroup | null, listing: Listing, caller: Caller): Ranking<NamedStanding> {
    const name = standingsListing(group, listing);
    const showsExternalIds = group !== null && may(caller, 'see external ids on boards', ownershipOf(group));
    return {
      scope: `${listing.board} ${group?.id ?? 'players'}`,
      after: (position, count) => this.store.after(name, position, count),
      before: (position, count) => this.store.before(name, position, count),
      find: async (around) => {
        // A rating's row has its player's id.
        const playerId = around === ME ? playerOf(caller)?.id : ((await this.store.result(around))?.playerId ?? around);
        const rows = playerId === undefined ? [] : await this.store.ofPlayer(playerId, [listing.board]);
        return rows.find((row) => row.listing === name);
      },
      ranks: (rows) => this.store.ranks(rows),
      isTie: (row, other) => row.merit === other.merit && row.seconds === other.seconds,
      entryOf: ({ resultId, player, score, seconds, playerId, achievedAt }, rank) => ({
        id: resultId,
        rank,
        name: player.name,
        score,
        seconds,
        playerId,
        externalId: showsExternalIds ? player.externalId : null,
        achievedAt: achievedAt.toISOString(),
      }),
    };
  }

  /** Where a player stands after a game of theirs, as `viewer` may see it. `achievement` is null if it is not ranked. */
  async highScore(
    board: string,
    achievement: Achievement | null,
    player: { id: string; groupId: string | null },
    viewer: Caller,
  ): Promise<HighScore> {
    const time = this.now();
    const [group, result, rows] = await Promise.all([
      player.groupId === null ? null : this.groups.find({ id: player.groupId }),
      achievement && this.store.result(achievement.id),
      achievement ? this.store.ofPlayer(player.id, [board]) : [],
    ]);
    const mayRead =
      player.groupId === null || (group !== null && may(viewer, "read a group's boards", ownershipOf(group)));
    const ranking = this.ranking(group, { board, period: 'all', time }, viewer);
    const top = mayRead ? (await rankedPage(ranking, { limit: TOP })).items : [];
    if (!result?.position) return highScoreOf({ board, top, personalBest: false });

    const listings = PERIODS.map((period) => standingsListing(group, { board, period, time }));
    const current = rows.filter(({ listing }) => listings.includes(listing));
    const ranks = await this.store.ranks(current);
    return highScoreOf({
      board,
      top,
      personalBest: current.some(({ period, resultId }) => period === 'all' && resultId === result.id),
      entryId: result.id,
      ranks: new Map(current.map(({ period }, index) => [period, ranks[index]])),
    });
  }

  async isCredited({ id }: Achievement): Promise<boolean> {
    return (await this.store.result(id)) !== null;
  }

  async stats({ id, group }: StoredPlayer): Promise<PlayerStats> {
    const boardNames = this.boards.ofScores.map(({ board }) => board);
    const [stats, rows] = await Promise.all([this.store.stats(id), this.store.ofPlayer(id, boardNames)]);
    const bests = rows.filter(({ period }) => period === 'all');
    const ranks = await this.store.ranks(bests);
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
