import type { Client } from './engine/client';
import type { Database } from './engine/database';
import { throwStoreError } from './engine/failures';
import { join, sql } from './engine/sql';
import type { WriteQueue } from './engine/write-queue';
import type { StoredGroup } from './groups';
import type { StoredPlayer } from './players';
import { deleteReceipts } from './receipts';
import { changeTallies } from './tallies';
import { MAX_RANKED_ROWS } from './writes/apply';
import { writeScores } from './writes/scores';
import { standingTallies } from './writes/standings';

// Each commit deletes only a little, so that the moves which share the write queue are not held up.
const MAX_PLAIN_ROWS = 500;
const MAX_CHALLENGES = 100;

/** Deletes some rows, at most `limit`, and returns how many. */
type Sweep = (limit: number) => Promise<number>;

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
      await writer.player.updateMany({ where: { id }, data: { name: '', nameKey: null, deletedAt } });
      // Their games can no longer be loaded, so neither the clocks nor matching may ask for them.
      await writer.playerGame.updateMany({
        where: { playerId: id, status: { in: ['waiting', 'playing'] } },
        data: { dueAt: null, pool: null },
      });
      await deleteReceipts(writer, [id]);
    });
  }

  beginGroup(id: string, deletedAt: Date): Promise<void> {
    return this.queue.run(async (writer) => {
      await writer.group.updateMany({ where: { id }, data: { name: '', deletedAt } });
      await writer.$executeRaw(sql`
        UPDATE "PlayerGame" SET "dueAt" = NULL WHERE "dueAt" >= ${new Date(0)}
        AND COALESCE((SELECT "groupId" FROM "Player" p WHERE p.id = "playerId"), "playerId") = ${id}`);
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

  /** The oldest first, because rows that were written together lie together. */
  async someMembers(groupId: string, take: number): Promise<string[]> {
    const query = { where: { groupId }, orderBy: { createdAt: 'asc' as const }, take, select: { id: true } };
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

  /**
   * Deletes some of what players who have left all their games still own. They are one player, or members of one group.
   * True once the players themselves are gone.
   */
  continuePlayers(ids: string[]): Promise<boolean> {
    const where = { playerId: { in: ids } };
    return this.queue.run(async (writer) => {
      const goWithGroup = await writer.player.count({
        where: { id: { in: ids }, group: { deletedAt: { not: null } } },
      });
      if (goWithGroup === 0 && (await unrankSome(writer, ids))) return false;
      const isSwept = await sweep([
        (limit) => deleteTallies(writer, ids, limit),
        async (limit) => (await writer.standing.deleteMany({ where, limit })).count,
        async (limit) => (await writer.result.deleteMany({ where, limit })).count,
        async (limit) => (await writer.attempt.deleteMany({ where, limit })).count,
      ]);
      if (!isSwept) return false;
      await deleteReceipts(writer, ids);
      await writer.player.deleteMany({ where: { id: { in: ids } } });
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

/** Takes some of the players' rows off boards that stay, moving the others up. False if there were none left. */
async function unrankSome(writer: Client, playerIds: string[]): Promise<boolean> {
  const some = { where: { playerId: { in: playerIds } }, take: MAX_RANKED_ROWS };
  const standings = await writer.standing.findMany(some);
  if (standings.length > 0) {
    const OR = standings.map(({ playerId, board, period }) => ({ playerId, board, period }));
    await writer.standing.deleteMany({ where: { OR } });
    await changeTallies(
      writer,
      standings.flatMap((row) => standingTallies(row, -1)),
    );
    return true;
  }
  const scores = await writer.score.findMany(some);
  await writeScores(
    writer,
    scores.map(({ id }) => ({ action: 'remove', id })),
  );
  return scores.length > 0;
}

/** Of the listings that these members are in. Only their group is ranked in those, so nobody has to move up. */
function deleteTallies(writer: Client, memberIds: string[], limit: number): Promise<number> {
  return writer.$executeRaw(sql`
    DELETE FROM "Tally" WHERE (board, period, width, bucket) IN (
      SELECT board, period, width, bucket FROM "Tally"
      WHERE board IN (SELECT listing FROM "Standing" WHERE "playerId" IN (${join(memberIds)})) LIMIT ${limit})`);
}

/** Takes each sweep in turn, until one commit has deleted enough. True if all have run out of rows. */
async function sweep(sweeps: Sweep[]): Promise<boolean> {
  let room = MAX_PLAIN_ROWS;
  for (const deleteSome of sweeps) {
    room -= await deleteSome(room);
    if (room === 0) return false;
  }
  return true;
}

function idsOf(rows: { id: string }[]): string[] {
  return rows.map(({ id }) => id);
}
