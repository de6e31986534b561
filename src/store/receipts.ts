import { DAY_MS } from '../common/calendar';
import type { Receipt as StoredReceipt } from '../generated/sqlite/client';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import type { WriteQueue } from './engine/write-queue';

const MAX_DELETED_AT_ONCE = 500;

// A game's receipts are a table of their own, because they last as long as their game and are deleted with it.

/** What tells a repeat of a request: a hash of its Idempotency-Key and of whose that is, and a hash of the request. */
export interface Receipt {
  key: string;
  fingerprint: string;
}

/** Of a request that dealt or changed a game, with the versions that it made. */
export interface GameReceipt extends Receipt {
  firstVersion: number;
  lastVersion: number;
}

/** Of a request that made something else. */
export type { StoredReceipt };
/** A receipt, before it is known what the request makes. Null for a request without a key. */
export type PendingReceipt = Omit<StoredReceipt, 'madeId' | 'isNew'> | null;

const expiredAt = (now: Date) => ({ isLasting: false, createdAt: { lt: new Date(now.getTime() - DAY_MS) } });

/** Fails the transaction if another copy of the request has been granted meanwhile. */
export async function writeReceipt(writer: Client, receipt: PendingReceipt, madeId: string, isNew = true) {
  if (!receipt) return;
  await writer.receipt.deleteMany({ where: { key: receipt.key, ...expiredAt(receipt.createdAt) } });
  await writer.receipt.createMany({ data: { ...receipt, madeId, isNew } });
}

/** For things that are deleted or whose tokens are revoked, which a repeated request must not bring back. */
export async function deleteReceipts(writer: Client, madeIds: string[]): Promise<void> {
  await writer.receipt.deleteMany({ where: { madeId: { in: madeIds } } });
}

/** What requests with an Idempotency-Key have made: in the last day, unless the receipt is a lasting one. */
export class ReceiptStore {
  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
  ) {}

  find(key: string, now: Date): Promise<StoredReceipt | null> {
    return this.reader.receipt.findFirst({ where: { key, NOT: expiredAt(now) } }).catch(throwStoreError);
  }

  async deleteExpired(now: Date, stop: AbortSignal): Promise<number> {
    const where = expiredAt(now);
    let deleted = 0;
    while (!stop.aborted && (await this.reader.receipt.findFirst({ where }).catch(throwStoreError))) {
      deleted += (await this.queue.run((writer) => writer.receipt.deleteMany({ where, limit: MAX_DELETED_AT_ONCE })))
        .count;
    }
    return deleted;
  }
}
