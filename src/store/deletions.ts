import type { Client } from './engine/client';
import type { Database } from './engine/database';
import { throwStoreError } from './engine/failures';
import type { WriteQueue } from './engine/write-queue';
import { signOut } from './players';
import { deleteReceipts } from './receipts';
import { changeTallies } from './tallies';
import { MAX_RANKED_ROWS } from './writes/apply';
import { writeScores } from './writes/scores';
import { standingTallies } from './writes/standings';

// Each commit deletes only a little, so that the moves which share the write queue are not held up.
const MAX_PLAIN_ROWS = 100;

/** Deletes players and groups. The first commit makes one count as gone, and the rest can be taken up after a crash. */
export class DeletionStore {
  private readonly reader: Client;

  constructor(
    private readonly database: Database,
    private readonly queue: WriteQueue,
  ) {
    this.reader = database.reader;
  }

  beginPlayer(id: string, deletedAt: Date): Promise<void> {
    return this.queue.run(async (writer) => {
      await writer.player.updateMany({ where: { id }, data: { name: '', nameKey: null, externalId: null, deletedAt } });
      await signOut(writer, id);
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

  async someMembers(groupId: string, take: number): Promise<string[]> {
    return idsOf(
      await this.reader.player.findMany({ where: { groupId }, take, select: { id: true } }).catch(throwStoreError),
    );
  }

  someGames(playerIds: string[], take: number): Promise<{ id: string; kind: string; playerId: string }[]> {
    return this.reader.playerGame.findMany({ where: { playerId: { in: playerIds } }, take }).catch(throwStoreError);
  }

  /** Deletes some of what players who have left all their games still own. True once the players themselves are gone. */
  continuePlayers(ids: string[]): Promise<boolean> {
    const where = { playerId: { in: ids } };
    return this.queue.run(async (writer) => {
      const standings = await writer.standing.findMany({ where, take: MAX_RANKED_ROWS });
      if (standings.length > 0) {
        const OR = standings.map(({ playerId, board, period }) => ({ playerId, board, period }));
        await writer.standing.deleteMany({ where: { OR } });
        await changeTallies(
          writer,
          standings.flatMap((row) => standingTallies(row, -1)),
        );
        return false;
      }
      const scores = await writer.score.findMany({ where, take: MAX_RANKED_ROWS });
      await writeScores(
        writer,
        scores.map(({ id }) => ({ action: 'remove', id })),
      );
      const results = await writer.result.deleteMany({ where, limit: MAX_PLAIN_ROWS });
      const attempts = await writer.attempt.deleteMany({ where, limit: MAX_PLAIN_ROWS });
      if (scores.length + results.count + attempts.count > 0) return false;
      await deleteReceipts(writer, ids);
      await writer.player.deleteMany({ where: { id: { in: ids } } });
      return true;
    });
  }

  /** Deletes some of what a group without members still owns. True once the group itself is gone. */
  continueGroup(groupId: string): Promise<boolean> {
    const query = { where: { groupId }, select: { id: true } };
    return this.queue.run(async (writer) => {
      const challenges = idsOf(await writer.challenge.findMany({ ...query, take: MAX_PLAIN_ROWS }));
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
}

function idsOf(rows: { id: string }[]): string[] {
  return rows.map(({ id }) => id);
}
