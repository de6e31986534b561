import type { Stat } from '../generated/sqlite/client';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import { ratingIn, type Rating } from './writes/ratings';

/** How each player's games of each kind have ended. They are written with the games: see `writes`. */
export class StatStore {
  constructor(private readonly reader: Client) {}

  ofPlayer(playerId: string): Promise<Stat[]> {
    return this.reader.stat.findMany({ where: { playerId } }).catch(throwStoreError);
  }

  find(playerId: string, kind: string): Promise<Stat | null> {
    return this.reader.stat.findUnique({ where: { playerId_kind: { playerId, kind } } }).catch(throwStoreError);
  }

  async rating(playerId: string, kind: string): Promise<Rating | null> {
    const stat = await this.find(playerId, kind);
    return stat && ratingIn(stat);
  }
}
