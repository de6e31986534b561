import type { Client } from './engine/client';
import type { Database } from './engine/database';
import { throwStoreError } from './engine/failures';
import { join, sql } from './engine/sql';
import type { WriteQueue } from './engine/write-queue';
import type { StoredGroup } from './groups';
import type { StoredPlayer } from './players';
import { deleteReceipts } from './receipts';
import { MAX_RANKED_ROWS, removeResults } from './writes/results';

// Each commit deletes only a little, so that the moves which share the write queue are not held up.
const MAX_PLAIN_ROWS = 1000;
/** A result is in many indexes, so it takes longer. */
const MAX_RESULTS = 250;
const MAX_CHALLENGES = 100;

/** Deletes players and groups. The first commit makes one count as gone, and the rest can be taken up after a crash. */
export class DeletionStore {
  private readonly reader: Client;

  constructor(
    private readonly database: Database,
    private readonly queue: WriteQueue,
  ) {
    this.reader = database.reader;
  }

  /** These find, as `PlayerStore` does, also a player whose deletion has begun. */
  readonly players = {
    find: (id: string) => this.findPlayer({ id }),
    findByExternalId: (groupId: string, externalId: string) => this.findPlayer({ groupId, externalId }),
    findByToken: async (digest: string) => {
      const token = await this.reader.playerToken.findUnique({ where: { digest } }).catch(throwStoreError);
      return token && this.findPlayer({ id: token.playerId });
    },
  };

  /** The same for groups. */
  readonly groups = {
    find: (where: { id: string } | { keyDigest: string }): Promise<StoredGroup | null> =>
      this.reader.group.findUnique({ where }).catch(throwStoreError),
  };

  /** Their tokens and external id stay to the end, so that a repeat of the request can be told from a stranger's. */
  beginPlayer(id: string, deletedAt: Date): Promise<void> {
    return this.queue.run(async (writer) => {
      await writer.player.updateMany({ where: { id }, data: { name: '', nameKey: null, hostId: null, deletedAt } });
      // Their games can no longer be loaded, so matching must not ask for them.
      await writer.playerGame.updateMany({
        where: { playerId: id, status: 'waiting' },
        data: { pool: null },
      });
      await deleteReceipts(writer, [id]);
    });
  }

  beginGroup(id: string, deletedAt: Date): Promise<void> {
    return this.queue.run(async (writer) => {
      await writer.group.updateMany({ where: { id }, data: { name: '', deletedAt } });
      await deleteReceipts(writer, [id]);
    });
  }

  /** The players and groups whose deletion has begun. */
  async unfinished(): Promise<{ players: string[]; groups: string[] }> {
    const query = { where: { deletedAt: { gte: new Date(0) } }, select: { id: true } };
    const [players, groups] = await Promise.all([
      this.reader.player.findMany(query),
      this.reader.group.findMany(query),
    ]).catch(throwStoreError);
    return { players: idsOf(players), groups: idsOf(groups) };
  }

  /** In the order of their ids, which most indexes share, so that a commit writes fewer pages. */
  async someMembers(groupId: string, take: number): Promise<string[]> {
    const query = { where: { groupId }, orderBy: { id: 'asc' as const }, take, select: { id: true } };
    return idsOf(await this.reader.player.findMany(query).catch(throwStoreError));
  }

  /** Games in which these players, or the keys of these groups, have a seat. */
  async someGames(holderIds: string[], take: number): Promise<string[]> {
    const seats = await this.reader
      .$queryRaw<{ id: string }[]>(
        sql`SELECT id FROM "PlayerGame" WHERE "playerId" IN (${join(holderIds)}) LIMIT ${take}`,
      )
      .catch(throwStoreError);
    return [...new Set(idsOf(seats))];
  }

  /** Deletes some of a player's results, and moves the others on their boards up. True once none is left. */
  continueUnranking(playerId: string): Promise<boolean> {
    return this.queue.run(async (writer) => {
      const results = await writer.result.findMany({ where: { playerId }, take: MAX_RESULTS });
      const ranked = results.filter(({ isBest, listPosition }) => isBest || listPosition !== null);
      await removeResults(writer, idsOf(ranked.slice(0, MAX_RANKED_ROWS)));
      await writer.result.deleteMany({
        where: { id: { in: idsOf(results) }, playerId, isBest: false, listPosition: null },
      });
      return results.length === 0;
    });
  }

  /** Nobody else is on a group's boards, so its members' results go in bulk, and then its tallies. True once they have. */
  async continueTallies(groupId: string): Promise<boolean> {
    // The names of its standings begin with its id, and so come first among those after the id. Where they end depends
    // on the collation, so a range could not say it.
    const statement = sql`
      DELETE FROM "Tally" WHERE (board, period, width, bucket) IN (
        SELECT board, period, width, bucket
        FROM (SELECT * FROM "Tally" WHERE board > ${groupId} ORDER BY board LIMIT ${MAX_PLAIN_ROWS}) AS following
        WHERE board LIKE ${`${groupId} %`})`;
    return (await this.queue.run((writer) => writer.$executeRaw(statement))) === 0;
  }

  /** Deletes some of what players who are in no game still own, leaving the tallies. True once they themselves are gone. */
  continuePlayers(ids: string[]): Promise<boolean> {
    return this.queue.run(async (writer) => {
      for (const [table, key, limit] of [
        [sql`"Result"`, sql`id`, MAX_RESULTS],
        [sql`"Attempt"`, sql`id`, MAX_PLAIN_ROWS],
        [sql`"Season"`, sql`name, "playerId"`, MAX_PLAIN_ROWS],
        [sql`"Event"`, sql`"groupId", serial`, MAX_PLAIN_ROWS],
      ] as const) {
        const deleted = await writer.$executeRaw(sql`
          DELETE FROM ${table}
          WHERE (${key}) IN (SELECT ${key} FROM ${table} WHERE "playerId" IN (${join(ids)}) LIMIT ${limit})`);
        if (deleted > 0) return false;
      }
      await deleteReceipts(writer, ids);
      await writer.$executeRaw(sql`DELETE FROM "Player" WHERE id IN (${join(ids)})`);
      return true;
    });
  }

  /** Deletes some of what a group without members still owns. True once the group itself is gone. */
  continueGroup(groupId: string): Promise<boolean> {
    const query = { where: { groupId }, select: { id: true } };
    return this.queue.run(async (writer) => {
      const challenges = idsOf(await writer.challenge.findMany({ ...query, take: MAX_CHALLENGES }));
      // A list may take megabytes.
      const lists = idsOf(await writer.wordList.findMany({ ...query, take: 1 }));
      await writer.challenge.deleteMany({ where: { id: { in: challenges } } });
      await writer.wordList.deleteMany({ where: { id: { in: lists } } });
      await deleteReceipts(writer, [...challenges, ...lists]);
      if (challenges.length + lists.length > 0) return false;
      await writer.group.deleteMany({ where: { id: groupId } });
      return true;
    });
  }

  /** Clears what has been deleted out of the database's files, as far as the database allows. */
  purge(): void {
    this.database.purge?.();
  }

  private findPlayer(where: { id: string } | { groupId: string; externalId: string }): Promise<StoredPlayer | null> {
    return this.reader.player.findFirst({ where, include: { group: true } }).catch(throwStoreError);
  }
}

function idsOf(rows: { id: string }[]): string[] {
  return rows.map(({ id }) => id);
}
