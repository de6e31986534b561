import type { Slice } from '../common/paging';
import { isRandomId } from '../common/secrets';
import type { Group } from '../generated/sqlite/client';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import { SharedReads } from './engine/shared-reads';
import { newestFirst } from './engine/sql';
import type { WriteQueue } from './engine/write-queue';
import { writeReceipt, type PendingReceipt } from './receipts';

export type StoredGroup = Group;
export type GroupChanges = Partial<Pick<Group, 'name' | 'public' | 'open' | 'joinCode' | 'wordList' | 'language'>>;

interface KeyChange {
  keyDigest: string;
  replaces?: string;
}

/** Once a group's deletion has begun, nothing may be added to it, and nothing of it read. */
export async function isGone(client: Client, groupId: string | null): Promise<boolean> {
  return groupId !== null && (await client.group.count({ where: { id: groupId, deletedAt: null } })) === 0;
}

/** A group whose deletion has begun is not found. */
export class GroupStore {
  private readonly shared = new SharedReads();

  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
  ) {}

  create(group: StoredGroup, receipt: PendingReceipt): Promise<void> {
    return this.queue.run(async (writer) => {
      await writer.group.createMany({ data: group });
      await writeReceipt(writer, receipt, group.id);
    });
  }

  async find(where: { id: string } | { joinCode: string } | { keyDigest: string }): Promise<StoredGroup | null> {
    const group = await this.shared.read(where, () => this.reader.group.findUnique({ where }).catch(throwStoreError));
    return group?.deletedAt === null ? group : null;
  }

  all(slice: Slice): Promise<StoredGroup[]> {
    return this.reader.group.findMany(newestFirst({ deletedAt: null }, slice)).catch(throwStoreError);
  }

  update(id: string, data: GroupChanges): Promise<StoredGroup | 'not-its-list' | null> {
    return this.queue.run(async (writer) => {
      if (await isGone(writer, id)) return null;
      const list = data.wordList && isRandomId(data.wordList) ? { id: data.wordList, groupId: id } : null;
      if (list && (await writer.wordList.count({ where: list })) === 0) return 'not-its-list';
      return writer.group.update({ where: { id }, data });
    });
  }

  /** Null if the group is gone, or `replaces` is given and is no longer its key. Earlier receipts give nothing now. */
  replaceKey(id: string, { keyDigest, replaces }: KeyChange, receipt: PendingReceipt): Promise<StoredGroup | null> {
    return this.queue.run(async (writer) => {
      if ((await writer.group.count({ where: { id, deletedAt: null, keyDigest: replaces } })) === 0) return null;
      // Written first, so that it fails if another copy of the request has been granted.
      await writeReceipt(writer, receipt && { ...receipt, isLasting: true }, id, false);
      await writer.receipt.deleteMany({ where: { madeId: id, key: { not: receipt?.key } } });
      return writer.group.update({ where: { id }, data: { keyDigest } });
    });
  }
}
