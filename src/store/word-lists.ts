import type { Slice } from '../common/paging';
import type { WordList } from '../kit/vocabulary';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import { newestFirst } from './engine/sql';
import type { WriteQueue } from './engine/write-queue';
import { isGone } from './groups';
import type { EncodedEntries } from './list-entries';
import { deleteReceipts, writeReceipt, type PendingReceipt } from './receipts';
import { FIRST_DEFAULT_LIST, upgradeEntries } from './upgrades/word-lists';

export interface ListOwner {
  groupId: string | null;
  /** A hash of the owner's token. Null for a list that has no owner, such as a default one. */
  ownerDigest: string | null;
}

export type StoredList = Omit<WordList, 'standard' | 'entries'> & EncodedEntries;

/** Is told a list's size just before it is stored, and may throw to refuse it. Returns how to undo the charge. */
export type Charge = (bytes: number) => Promise<() => void>;

interface Storing {
  createdAt: Date;
  charge?: Charge;
  receipt?: PendingReceipt;
}

export class WordListStore {
  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
    private readonly kinds: string[],
  ) {}

  /** False if its group is gone. */
  async create(list: StoredList & ListOwner, { createdAt, charge, receipt = null }: Storing): Promise<boolean> {
    const data = { ...list, createdAt };
    const refund = await charge?.(Buffer.byteLength(list.id + list.name + list.language + data.entries));
    try {
      return await this.queue.run(async (writer) => {
        if (await isGone(writer, list.groupId)) return false;
        // Servers that start together each store their default list.
        if ((await writer.wordList.count({ where: { id: list.id } })) === 0) await writer.wordList.createMany({ data });
        await writeReceipt(writer, receipt, list.id);
        return true;
      });
    } catch (error) {
      refund?.();
      throw error;
    }
  }

  /** Stores the server's default list, unless it is there. */
  async keepDefault({ id, name, language, entries, count }: StoredList): Promise<void> {
    const list = { name, language, entries, count, groupId: null, ownerDigest: null };
    for (const each of [FIRST_DEFAULT_LIST, id]) {
      if (!(await this.has(each))) await this.create({ ...list, id: each }, { createdAt: new Date() });
    }
  }

  ofGroup(groupId: string, slice: Slice) {
    return this.reader.wordList
      .findMany({ ...newestFirst({ groupId }, slice), omit: { entries: true } })
      .catch(throwStoreError);
  }

  /** False too once its group's deletion has begun. */
  async has(id: string): Promise<boolean> {
    const owner = await this.ownerOf(id);
    return owner !== null && !(await isGone(this.reader, owner.groupId).catch(throwStoreError));
  }

  async find(id: string): Promise<StoredList | null> {
    const row = await this.reader.wordList.findUnique({ where: { id } }).catch(throwStoreError);
    return row && { id, name: row.name, language: row.language, ...upgradeEntries(row) };
  }

  ownerOf(id: string): Promise<ListOwner | null> {
    return this.reader.wordList
      .findUnique({ where: { id }, select: { groupId: true, ownerDigest: true } })
      .catch(throwStoreError);
  }

  /** The list stays if a challenge that is still open names it, or its group does. */
  deleteUnused(id: string, now: Date): Promise<'deleted' | 'challenge' | 'group'> {
    const needingIt = { wordList: id, kind: { in: this.kinds }, OR: [{ closesAt: null }, { closesAt: { gte: now } }] };
    return this.queue.run(async (writer) => {
      const { groupId = null } = (await writer.wordList.findUnique({ where: { id }, select: { groupId: true } })) ?? {};
      if (groupId !== null && (await writer.group.count({ where: { id: groupId, wordList: id } })) > 0) return 'group';
      if ((await writer.challenge.count({ where: needingIt })) > 0) return 'challenge';
      await writer.wordList.deleteMany({ where: { id } });
      await deleteReceipts(writer, [id]);
      return 'deleted';
    });
  }
}
