import { periodsOf } from '../common/calendar';
import type { Result, Standing, Stat } from '../generated/sqlite/client';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import type { Listing } from './scores';
import { ranksOf } from './tallies';
import { ratingIn, type Rating } from './writes/ratings';
import { listingOf, talliedStanding, type Scope } from './writes/standings';

export type StoredResult = Result;
export type StoredStanding = Standing;
export type NamedStanding = Standing & { player: { name: string; externalId: string | null } };

const WITH_NAME = { player: { select: { name: true, externalId: true } } };

/** The name under which the rows of a scope's standings are stored. */
export function standingsListing(scope: Scope, { board, period, time }: Listing): string {
  return listingOf(scope, board, period, period === 'all' ? '' : periodsOf(time, scope?.timeZone)[period]);
}

/** What players have achieved. It is written with their games: see `writes`. */
export class StandingStore {
  constructor(private readonly reader: Client) {}

  /** Finds removed results too. */
  result(id: string): Promise<StoredResult | null> {
    return this.reader.result.findUnique({ where: { id } }).catch(throwStoreError);
  }

  /** A player's rows on some boards, those of periods that have passed included. */
  ofPlayer(playerId: string, boards: string[]): Promise<NamedStanding[]> {
    return this.reader.standing
      .findMany({ where: { playerId, board: { in: boards } }, include: WITH_NAME })
      .catch(throwStoreError);
  }

  /** The rows listed after a position, or from the top; best first. */
  after(listing: string, position: string | null, count: number): Promise<NamedStanding[]> {
    return this.range(listing, position === null ? { gt: '' } : { lt: position }, 'desc', count);
  }

  /** The rows listed just before a position; best first. */
  async before(listing: string, position: string, count: number): Promise<NamedStanding[]> {
    return (await this.range(listing, { gt: position }, 'asc', count)).reverse();
  }

  ranks(rows: StoredStanding[]): Promise<number[]> {
    return ranksOf(this.reader, rows.map(talliedStanding));
  }

  stats(playerId: string): Promise<Stat[]> {
    return this.reader.stat.findMany({ where: { playerId } }).catch(throwStoreError);
  }

  stat(playerId: string, kind: string): Promise<Stat | null> {
    return this.reader.stat.findUnique({ where: { playerId_kind: { playerId, kind } } }).catch(throwStoreError);
  }

  async rating(playerId: string, kind: string): Promise<Rating | null> {
    const stat = await this.stat(playerId, kind);
    return stat && ratingIn(stat);
  }

  private range(listing: string, position: { lt: string } | { gt: string }, order: 'asc' | 'desc', take: number) {
    return this.reader.standing
      .findMany({ where: { listing, position }, orderBy: { position: order }, take, include: WITH_NAME })
      .catch(throwStoreError);
  }
}
