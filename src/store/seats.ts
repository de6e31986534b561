import type { Slice } from '../common/paging';
import type { PlayerGame } from '../generated/sqlite/client';
import { Batcher } from './engine/batcher';
import type { Database } from './engine/database';
import { throwStoreError } from './engine/failures';
import { join, newestFirst, sql } from './engine/sql';

const MAX_IDS_PER_READ = 256;

type WaitingSeat = Pick<PlayerGame, 'id' | 'kind' | 'playerId'>;

/** The seats that players hold, by which their games are found. They are written with the games: see `writes`. */
export class SeatStore {
  private readonly waiting = new Batcher((ids: string[]) => this.readWaiting(ids), MAX_IDS_PER_READ);

  constructor(private readonly database: Pick<Database, 'reader' | 'readAtOnce'>) {}

  ofPlayer(
    { playerId, statuses, kinds }: { playerId: string; statuses?: string[]; kinds?: string[] },
    slice: Slice,
  ): Promise<PlayerGame[]> {
    const where = { playerId, status: { in: statuses }, kind: { in: kinds } };
    return this.database.reader.playerGame.findMany(newestFirst(where, slice)).catch(throwStoreError);
  }

  inGame(id: string): Promise<PlayerGame[]> {
    return this.database.reader.playerGame.findMany({ where: { id } }).catch(throwStoreError);
  }

  /** In the player's unfinished matched game of a kind, or of an arena. */
  matched(playerId: string, matchedKind: string): Promise<PlayerGame | null> {
    return this.database.reader.playerGame
      .findUnique({ where: { playerId_matchedKind: { playerId, matchedKind } } })
      .catch(throwStoreError);
  }

  /** The oldest first. */
  async waitingIn(pools: string[]): Promise<PlayerGame[]> {
    const rows = await this.database.reader.playerGame
      .findMany({ where: { pool: { in: pools } } })
      .catch(throwStoreError);
    return rows.sort(
      (one, other) => one.createdAt.getTime() - other.createdAt.getTime() || (one.id < other.id ? -1 : 1),
    );
  }

  /** Whether the player is in an unfinished game, other than this one, that was dealt from a time on. */
  async hasOtherGame(playerId: string, id: string, since: Date): Promise<boolean> {
    const where = { playerId, id: { not: id }, status: { in: ['waiting', 'playing'] }, createdAt: { gte: since } };
    return (await this.database.reader.playerGame.findFirst({ where }).catch(throwStoreError)) !== null;
  }

  /** The rematches that wait for answers, in which the player has a seat. Every deal asks, so they share a query. */
  inOffers(playerId: string): Promise<WaitingSeat[]> {
    return this.waiting.add(playerId);
  }

  private async readWaiting(playerIds: string[]): Promise<WaitingSeat[][]> {
    // Given `pool IS NULL`, SQLite picks the unique index of pools, and so reads nearly every seat.
    const rows = await this.database
      .readAtOnce<WaitingSeat>(
        sql`SELECT s.id, s.kind, s."playerId" FROM "PlayerGame" s JOIN "Clock" c ON c.id = s.id
            WHERE s."playerId" IN (${join(playerIds)}) AND s.status = 'waiting' AND COALESCE(s.pool, '') = ''`,
      )
      .catch(throwStoreError);
    return playerIds.map((playerId) => rows.filter((row) => row.playerId === playerId));
  }
}
