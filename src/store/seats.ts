import type { PlayerGame } from '../generated/sqlite/client';
import type { Slice } from '../common/paging';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import { newestFirst } from './engine/sql';

const MAX_RECENT = 20;

/** The seats that players hold, by which their games are found. They are written with the games: see `writes`. */
export class SeatStore {
  constructor(private readonly reader: Client) {}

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

  /** In the games that were dealt from a time on, and have one of the statuses. */
  since(playerId: string, statuses: string[], time: Date): Promise<PlayerGame[]> {
    return this.reader.playerGame
      .findMany({ where: { playerId, status: { in: statuses }, createdAt: { gte: time } }, take: MAX_RECENT })
      .catch(throwStoreError);
  }
}
