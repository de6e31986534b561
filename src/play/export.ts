import type { Slice } from '../common/paging';
import { profileOf } from '../people/players';
import type { PlayerProfile } from '../people/types';
import { isRemoved } from '../store/listings';
import type { StoredPlayer } from '../store/players';
import type { Store } from '../store/store';
import { seatOfPlayer, summaryOf } from './player-games';
import { showMoves, type Presenter } from './present';
import type { GameRecord, MoveRecord } from './record';
import { withoutNames } from './turns/deleted-players';
import type { GameStatus, PlayedMove, Player } from './types';

const READ_AT_ONCE = 100;

export interface ExportedMove extends PlayedMove<unknown, unknown> {}

export interface PlayerExport {
  player: PlayerProfile;
  /** A kind here may be one that is no longer served. */
  stats: {
    kind: string;
    won: number;
    lost: number;
    drawn: number;
    rating: number | null;
    ratedGames: number;
    lastDaily: string | null;
    dailyStreak: number;
    longestDailyStreak: number;
  }[];
  /** Their ranked scores and their ratings. `name` is what a score was entered under, if it was. */
  results: {
    board: string;
    score: number;
    seconds: number | null;
    name: string | null;
    removed: boolean;
    at: string;
  }[];
  attempts: { challenge: string; status: string | null; score: number | null; repeats: number | null; at: string }[];
  /** The newest first. */
  games: {
    id: string;
    kind: string;
    status: GameStatus;
    challenge: string | null;
    options: unknown;
    players: Player[];
    seat: number;
    score: number | null;
    createdAt: string;
    /** Those of their own seat. */
    moves: ExportedMove[];
  }[];
}

/** Gathers all that is kept about a player. */
export class Exporter {
  constructor(
    private readonly store: Store<GameRecord, MoveRecord>,
    private readonly presenter: Presenter,
  ) {}

  async of(player: StoredPlayer): Promise<PlayerExport> {
    const { stats, results, attempts, seats } = this.store;
    const playerId = player.id;
    const games = [];
    for await (const { id } of everyRow((slice) => seats.ofPlayer({ playerId }, slice))) {
      games.push(...(await this.gameOf(id, playerId)));
    }
    return {
      player: profileOf(player),
      stats: (await stats.ofPlayer(playerId)).map((stat) => {
        const { kind, won, lost, drawn, rating, ratedGames, lastDaily, dailyStreak } = stat;
        const longestDailyStreak = stat.bestStreak ?? 0;
        return { kind, won, lost, drawn, rating, ratedGames, lastDaily, dailyStreak, longestDailyStreak };
      }),
      results: (await results.ofPlayer(playerId)).map((result) => {
        const { board, score, seconds, name, achievedAt } = result;
        return { board, score, seconds, name: name || null, removed: isRemoved(result), at: achievedAt.toISOString() };
      }),
      attempts: (await attempts.everyOf(playerId)).map(({ challengeId, status, score, repeats, createdAt }) => {
        return { challenge: challengeId, status, score, repeats, at: createdAt.toISOString() };
      }),
      games,
    };
  }

  private async gameOf(id: string, playerId: string): Promise<PlayerExport['games']> {
    const found = await this.store.games.readWithLeavers(id);
    if (!found) return [];
    const game = withoutNames(found.game, found.leavers);
    const seat = seatOfPlayer(game, playerId);
    const all = await this.store.games.moves(id, 0, game.moveCount);
    const moves = showMoves(
      game,
      all.filter((move) => move.seat === seat),
    );
    return [summaryOf(game, playerId, await this.presenter.players(game))]
      .flat()
      .map(({ kind, status, challenge, options, players, score, createdAt }) => {
        return { id, kind, status, challenge, options, players, seat, score, createdAt, moves };
      });
  }
}

async function* everyRow<Row extends NonNullable<Slice['after']>>(read: (slice: Slice) => Promise<Row[]>) {
  for (let after: Row | null | undefined = null; after !== undefined;) {
    const rows: Row[] = await read({ after, take: READ_AT_ONCE });
    yield* rows;
    after = rows.at(-1);
  }
}
