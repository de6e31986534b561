import type { Slice } from '../common/paging';
import { isRandomId, randomCode } from '../common/secrets';
import type { Challenge, WordList } from '../generated/sqlite/client';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import { SharedReads } from './engine/shared-reads';
import { join, newestFirst, sql } from './engine/sql';
import type { WriteQueue } from './engine/write-queue';
import { isGone } from './groups';
import { deleteReceipts, writeReceipt, type PendingReceipt } from './receipts';
import { upgradeChallenge, type StoredChallenge, type UpgradeSetup } from './upgrades/challenges';
import { followingClose } from './writes/attempts';
import { MAX_RANKED_ROWS, removeResults } from './writes/results';

export type { StoredChallenge };
export type ChallengeChanges = Partial<Pick<Challenge, 'title' | 'opensAt' | 'closesAt'>>;

/** When a challenge that has been deleted counts as having closed. */
export const LONG_AGO = new Date(0);

export function isClosed(closesAt: Date | string | null, now: Date): boolean {
  return closesAt !== null && now > new Date(closesAt);
}

type ArenaMark = Partial<Pick<Challenge, 'secondsPerMove'>>;

export function isArena({ secondsPerMove = null }: ArenaMark): boolean {
  return secondsPerMove !== null;
}

/** A group's challenge, a daily puzzle and an arena are for players alone, and have standings in the place of a list. */
export function isForPlayers(challenge: Pick<StoredChallenge, 'groupId' | 'date'> & ArenaMark): boolean {
  return challenge.groupId !== null || challenge.date !== null || isArena(challenge);
}

export class ChallengeStore {
  private readonly shared = new SharedReads();

  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
    private readonly upgradeSetup: UpgradeSetup,
    private readonly kinds: string[],
  ) {}

  /** Gives it a free id. If it is a daily puzzle that exists already, that one is returned. */
  create(
    challenge: Omit<StoredChallenge, 'id'>,
    receipt: PendingReceipt,
  ): Promise<StoredChallenge | 'group-gone' | 'list-gone'> {
    const { groupId, dailyKey, wordList } = challenge;
    return this.queue.run(async (writer) => {
      if (await isGone(writer, groupId)) return 'group-gone';
      if (await isListGone(writer, wordList)) return 'list-gone';
      const existing = dailyKey === null ? null : await writer.challenge.findUnique({ where: { dailyKey } });
      if (existing) return this.parse(existing);

      let id = randomCode();
      while ((await writer.challenge.count({ where: { id } })) > 0) id = randomCode();
      await writer.challenge.createMany({ data: { ...challenge, id, setup: JSON.stringify(challenge.setup) } });
      await writeReceipt(writer, receipt, id);
      return { ...challenge, id };
    });
  }

  find(where: { id: string } | { dailyKey: string }): Promise<StoredChallenge | null> {
    return this.shared.read(where, async () => {
      const row = await this.reader.challenge.findUnique({ where }).catch(throwStoreError);
      if (!row || !this.kinds.includes(row.kind)) return null;
      return (await isGone(this.reader, row.groupId).catch(throwStoreError)) ? null : this.parse(row);
    });
  }

  /** The daily puzzle that was made last. */
  async lastDaily(where: Pick<Challenge, 'groupId' | 'kind' | 'defaultList'>): Promise<StoredChallenge | null> {
    const row = await this.reader.challenge
      .findFirst({ where: { ...where, date: { gt: '' } }, orderBy: { createdAt: 'desc' } })
      .catch(throwStoreError);
    return row && this.parse(row);
  }

  /** Without its daily puzzles. */
  async ofGroup(groupId: string, slice: Slice): Promise<StoredChallenge[]> {
    const rows = await this.reader.challenge
      .findMany(newestFirst({ groupId, date: null, kind: { in: this.kinds } }, slice))
      .catch(throwStoreError);
    return rows.map((row) => this.parse(row));
  }

  /** Those of the lists that are stored, and whose group is not being deleted. */
  async lists(ids: string[]): Promise<Pick<WordList, 'id' | 'name' | 'groupId' | 'ownerDigest'>[]> {
    if (ids.length === 0) return [];
    return this.reader
      .$queryRaw<WordList[]>(
        sql`SELECT l.id, l.name, l."groupId", l."ownerDigest" FROM "WordList" l LEFT JOIN "Group" g ON g.id = l."groupId"
            WHERE l.id IN (${join(ids)}) AND g."deletedAt" IS NULL`,
      )
      .catch(throwStoreError);
  }

  /** `needsList` says that the changes leave it open. Null if it has been deleted. */
  change(id: string, changes: ChallengeChanges, needsList: boolean): Promise<StoredChallenge | 'list-gone' | null> {
    return this.queue.run(async (writer) => {
      const row = await writer.challenge.findUnique({ where: { id } });
      if (!row) return null;
      if (needsList && (await isListGone(writer, row.wordList))) return 'list-gone';
      await writer.challenge.updateMany({ where: { id }, data: changes });
      if (changes.closesAt) await writer.$executeRaw(followingClose(sql`c.id = ${id}`));
      return this.parse({ ...row, ...changes });
    });
  }

  /** Deletes some of a challenge's attempts and entries, or the challenge once it has none. True when it is gone. */
  continueDeleting(id: string, board: string): Promise<boolean> {
    const some = { select: { id: true }, take: MAX_RANKED_ROWS };
    return this.queue.run(async (writer) => {
      const attempts = await writer.attempt.findMany({ where: { challengeId: id }, ...some });
      const rows =
        attempts.length > 0
          ? attempts
          : await writer.result.findMany({ where: { board, listPosition: { gt: '' } }, ...some });
      const ids = rows.map((row) => row.id);
      await removeResults(writer, ids);
      await writer.attempt.deleteMany({ where: { id: { in: ids } } });
      if (ids.length > 0) return false;
      await writer.challenge.deleteMany({ where: { id } });
      await deleteReceipts(writer, [id]);
      return true;
    });
  }

  private parse(row: Challenge): StoredChallenge {
    return upgradeChallenge(row, this.upgradeSetup);
  }
}

async function isListGone(writer: Client, id: string | null): Promise<boolean> {
  return id !== null && isRandomId(id) && (await writer.wordList.count({ where: { id } })) === 0;
}
