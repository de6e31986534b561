import type { Group } from '../generated/sqlite/client';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import type { WriteQueue } from './engine/write-queue';
import { deleteReceipts, writeReceipt, type PendingReceipt } from './receipts';

export type StoredGroup = Group;
export type GroupChanges = Partial<Pick<Group, 'name' | 'public' | 'open' | 'joinCode' | 'keyDigest'>>;

/** For a transaction that adds to a group: nothing may be added once its deletion has begun. */
export async function isGone(writer: Client, groupId: string | null): Promise<boolean> {
  return groupId !== null && (await writer.group.count({ where: { id: groupId, deletedAt: null } })) === 0;
}

/** A group whose deletion has begun is not found. */
export class GroupStore {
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
    const group = await this.reader.group.findUnique({ where }).catch(throwStoreError);
    return group?.deletedAt === null ? group : null;
  }

  update(id: string, data: GroupChanges): Promise<StoredGroup | null> {
    return this.queue.run(async (writer) => {
      if (await isGone(writer, id)) return null;
      if (data.keyDigest !== undefined) await deleteReceipts(writer, [id]);
      return writer.group.update({ where: { id }, data });
    });
  }
}
