import type { Score } from '../generated/sqlite/client';
import type { Client } from './engine/database';
import { unavailable } from './engine/failures';
import { periodsOf } from './periods';
import { countBetter, type Listing } from './tallies';
import type { WriteQueue } from './engine/write-queue';

export type StoredScore = Score;
export type ListedScore = Score & { position: string };

/** Whether an entry is in a listing: on its board, in its period and not removed. */
export function isListed(score: StoredScore, { board, period, time }: Listing): score is ListedScore {
  return (
    score.position !== null && score.board === board && (period === 'all' || score[period] === periodsOf(time)[period])
  );
}

export class ScoreStore {
  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
  ) {}

  /** Finds removed entries too. */
  find(id: string): Promise<StoredScore | null> {
    return this.reader.score.findUnique({ where: { id } }).catch(unavailable);
  }

  /** The entries listed after a position, or from the top; best first. */
  after(listing: Listing, position: string | null, count: number): Promise<ListedScore[]> {
    return this.range(listing, position === null ? { gt: '' } : { lt: position }, 'desc', count);
  }

  /** The entries listed just before a position; best first. */
  async before(listing: Listing, position: string, count: number): Promise<ListedScore[]> {
    return (await this.range(listing, { gt: position }, 'asc', count)).reverse();
  }

  async rank(listing: Listing, merit: number): Promise<number> {
    return 1 + (await countBetter(this.reader, listing, merit).catch(unavailable));
  }

  async remove(id: string): Promise<void> {
    await this.queue.commit({ score: { action: 'remove', id } });
  }

  private range(
    { board, period, time }: Listing,
    position: { lt: string } | { gt: string },
    order: 'asc' | 'desc',
    take: number,
  ): Promise<ListedScore[]> {
    const where = { board, position, ...(period !== 'all' && { [period]: periodsOf(time)[period] }) };
    const scores = this.reader.score.findMany({ where, orderBy: { position: order }, take }).catch(unavailable);
    return scores as Promise<ListedScore[]>;
  }
}
