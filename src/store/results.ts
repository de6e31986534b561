import type { Result } from '../generated/sqlite/client';
import { at } from '../kit/arrays';
import { Batcher } from './engine/batcher';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import { SharedReads } from './engine/shared-reads';
import type { WriteQueue } from './engine/write-queue';
import { entryIdOf, filterOf, isIn, isRemoved, orderOf, talliedIn, type Figures, type Listing } from './listings';
import { bestsIn, placingsOf, ranksByPeriod, resultsWithIds, type Placing, type PlacingRequest } from './placings';
import { ranksOf } from './tallies';
import { removeResults } from './writes/results';

const MAX_IDS_PER_READ = 256;

export type StoredResult = Result;

/** A result as one listing shows it. */
export interface RankedRow extends Figures, Pick<Result, 'id' | 'name' | 'score' | 'playerId' | 'achievedAt'> {
  position: string;
  /** Null on a list. */
  externalId: string | null;
}

/** What a page of a leaderboard is read through. */
export interface Rankings {
  row(listing: Listing, id: string): Promise<RankedRow | undefined>;
  after(listing: Listing, position: string | null, count: number): Promise<RankedRow[]>;
  before(listing: Listing, position: string, count: number): Promise<RankedRow[]>;
  ranks(places: { listing: Listing; figures: Figures }[]): Promise<number[]>;
}

/** The results of ranked games, from which every leaderboard is read. They are written with their games: see `writes`. */
export class ResultStore implements Rankings {
  private readonly byId = new Batcher((ids: string[]) => this.readAll(ids), MAX_IDS_PER_READ);
  private readonly placings = new Batcher(
    (requests: PlacingRequest[]) => placingsOf(this.reader, requests).catch(throwStoreError),
    MAX_IDS_PER_READ,
  );
  private readonly tops = new SharedReads();

  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
  ) {}

  /** A game's result, even one that has been removed. */
  async find(id: string): Promise<StoredResult | null> {
    const result = await this.byId.add(id);
    return result && entryIdOf(result) === id ? result : null;
  }

  /** The score that a game has on its leaderboard; null if it is not on one. */
  async rankedScore(id: string): Promise<number | null> {
    const result = await this.find(id);
    return result && !isRemoved(result) ? result.score : null;
  }

  ofPlayer(playerId: string): Promise<StoredResult[]> {
    return this.reader.result.findMany({ where: { playerId }, orderBy: { achievedAt: 'desc' } }).catch(throwStoreError);
  }

  bests(playerId: string, listings: Listing[]): Promise<StoredResult[]> {
    return bestsIn(this.reader, [{ playerId, listings }]).catch(throwStoreError);
  }

  placing(request: PlacingRequest): Promise<Placing> {
    return this.placings.add(request);
  }

  async ranksByPeriod(places: { listing: Listing; figures: Figures }[]): Promise<Placing['ranks']> {
    return at(await ranksByPeriod(this.reader, [places]), 0);
  }

  /** The row with an entry's id. In standings, the id of a player, or of any result of theirs, finds their row. */
  async row(listing: Listing, id: string): Promise<RankedRow | undefined> {
    const result = await this.find(id);
    const found = listing.by === 'game' ? [result] : await this.bests(result?.playerId ?? id, [listing]);
    const listed = found.flatMap((each) => (each && isIn(each, listing) ? each : []));
    return (await this.rowsOf(listing, listed))[0];
  }

  /** The rows after a position, or from the top; best first. */
  after(listing: Listing, position: string | null, count: number): Promise<RankedRow[]> {
    if (position !== null) return this.range(listing, { lt: position }, 'desc', count);
    return this.tops.read([filterOf(listing), count], () => this.range(listing, { gt: '' }, 'desc', count));
  }

  /** The rows just before a position; best first. */
  async before(listing: Listing, position: string, count: number): Promise<RankedRow[]> {
    return (await this.range(listing, { gt: position }, 'asc', count)).reverse();
  }

  /** The rank that each of the figures has, or would have, in its listing. */
  ranks(places: { listing: Listing; figures: Figures }[]): Promise<number[]> {
    const tallied = places.map(({ listing, figures }) => talliedIn(listing, figures));
    return ranksOf(this.reader, tallied);
  }

  remove(id: string): Promise<void> {
    return this.queue.run((writer) => removeResults(writer, [id]));
  }

  private async range(listing: Listing, range: { lt: string } | { gt: string }, order: 'asc' | 'desc', take: number) {
    const column = orderOf(listing);
    const results = await this.reader.result
      .findMany({ where: { ...filterOf(listing), [column]: range }, orderBy: { [column]: order }, take })
      .catch(throwStoreError);
    return this.rowsOf(listing, results);
  }

  private async readAll(ids: string[]): Promise<(StoredResult | null)[]> {
    const found = await resultsWithIds(this.reader, ids).catch(throwStoreError);
    return ids.map((id) => found.find((result) => result.id === id) ?? null);
  }

  /** A list shows the name that a game was entered under, and standings the name that its player has now. */
  private async rowsOf(listing: Listing, results: Result[]): Promise<RankedRow[]> {
    const ids = listing.by === 'player' ? results.flatMap(({ playerId }) => playerId ?? []) : [];
    const query = { where: { id: { in: ids } }, select: { id: true, name: true, externalId: true } };
    const players = ids.length > 0 ? await this.reader.player.findMany(query).catch(throwStoreError) : [];
    return results.map((result) => {
      const { name, score, merit, seconds, playerId, achievedAt, creditedAt } = result;
      const player = players.find(({ id }) => id === playerId);
      return {
        id: entryIdOf(result),
        position: result[orderOf(listing)] ?? '',
        name: player?.name ?? name,
        score,
        merit,
        seconds,
        playerId,
        externalId: player?.externalId ?? null,
        achievedAt: (player && creditedAt) ?? achievedAt,
      };
    });
  }
}
