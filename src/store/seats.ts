import type { PlayerGame } from '../generated/sqlite/client';
import type { Slice } from '../paging';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import { newestFirst } from './engine/sql';
import type { WriteQueue } from './engine/write-queue';

/** The seats that players hold, by which their games are found. They are written with the games: see `writes`. */
export class SeatStore {
  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
  ) {}

  ofPlayer(where: { playerId: string; status?: string; kind?: string }, slice: Slice): Promise<PlayerGame[]> {
    return this.reader.playerGame.findMany(newestFirst(where, slice)).catch(throwStoreError);
  }

  inGame(id: string): Promise<PlayerGame[]> {
    return this.reader.playerGame.findMany({ where: { id } }).catch(throwStoreError);
  }

  /** In the player's unfinished matched game of a kind. */
  matched(playerId: string, matchedKind: string): Promise<PlayerGame | null> {
    return this.reader.playerGame
      .findUnique({ where: { playerId_matchedKind: { playerId, matchedKind } } })
      .catch(throwStoreError);
  }

  waitingIn(pool: string): Promise<PlayerGame | null> {
    return this.reader.playerGame.findUnique({ where: { pool } }).catch(throwStoreError);
  }

  /** Those whose game may have run out of time. */
  due(now: Date, take: number): Promise<PlayerGame[]> {
    return this.reader.playerGame
      .findMany({ where: { dueAt: { lt: now } }, orderBy: { dueAt: 'asc' }, take })
      .catch(throwStoreError);
  }

  /** A game that has ended meanwhile stays without a time. */
  async postpone(id: string, dueAt: Date): Promise<void> {
    await this.queue.run((writer) =>
      writer.playerGame.updateMany({ where: { id, dueAt: { lt: dueAt } }, data: { dueAt } }),
    );
  }
}
