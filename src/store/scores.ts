import { periodsOf, type Period } from '../common/calendar';
import type { Score } from '../generated/sqlite/client';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import type { WriteQueue } from './engine/write-queue';
import { ranksOf } from './tallies';
import { removeEntries } from './writes/apply';
import { talliedScore } from './writes/scores';

export type StoredScore = Score;
export type ListedScore = Score & { position: string };

/** A board, narrowed to the period around one moment. */
export interface Listing {
  board: string;
  period: Period;
  time: Date;
}

/** Whether a moment falls in a listing's period. */
export function isDuring(moment: Date, { period, time }: Listing): boolean {
  return period === 'all' || periodsOf(moment)[period] === periodsOf(time)[period];
}

/** Whether an entry is in a listing: on its board, in its period and not removed. */
export function isListed(score: StoredScore, listing: Listing): score is ListedScore {
  return score.position !== null && score.board === listing.board && isDuring(score.achievedAt, listing);
}

/** The lists that have an entry for each game that someone entered. */
export class ScoreStore {
  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
  ) {}

  /** Finds removed entries too. */
  find(id: string): Promise<StoredScore | null> {
    return this.reader.score.findUnique({ where: { id } }).catch(throwStoreError);
  }

  /** The entries listed after a position, or from the top; best first. */
  after(listing: Listing, position: string | null, count: number): Promise<ListedScore[]> {
    return this.range(listing, position === null ? { gt: '' } : { lt: position }, 'desc', count);
  }

  /** The entries listed just before a position; best first. */
  async before(listing: Listing, position: string, count: number): Promise<ListedScore[]> {
    return (await this.range(listing, { gt: position }, 'asc', count)).reverse();
  }

  /** The rank that each merit has, or would have, in its listing. */
  ranks(merits: (Listing & { merit: number })[]): Promise<number[]> {
    const tallied = merits.map(({ board, period, time, merit }) => [talliedScore(board, period, time, merit)]);
    return ranksOf(this.reader, tallied);
  }

  /** Takes a game off its list and out of its player's standings, whichever of them it is in. */
  remove(id: string): Promise<void> {
    return this.queue.run((writer) => removeEntries(writer, [id]));
  }

  private range(
    { board, period, time }: Listing,
    position: { lt: string } | { gt: string },
    order: 'asc' | 'desc',
    take: number,
  ): Promise<ListedScore[]> {
    const where = { board, position, ...(period !== 'all' && { [period]: periodsOf(time)[period] }) };
    const scores = this.reader.score.findMany({ where, orderBy: { position: order }, take }).catch(throwStoreError);
    return scores as Promise<ListedScore[]>;
  }
}
