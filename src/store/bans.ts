import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import { sql } from './engine/sql';
import type { WriteQueue } from './engine/write-queue';
import type { Scope } from './listings';
import type { ResultChange } from './writes/bests';
import { hidden, MAX_RANKED_ROWS, placed, saveAll, someMarks } from './writes/results';

const UNDER_WAY = ['banning', 'lifting'];

/** The first commit decides whether a player may call. Their results follow a few at a time, also after a crash. */
export class BanStore {
  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
  ) {}

  /** Only a ban that is whole can be lifted, as a board's bests are found afresh only if it has none. */
  begin(id: string, isBanned: boolean): Promise<void> {
    return this.queue.run(async (writer) => {
      const where = isBanned ? { id } : { id, ban: 'banned' };
      await writer.player.updateMany({ where, data: { ban: isBanned ? 'banning' : 'lifting' } });
      // Nobody is to be matched with them.
      if (isBanned)
        await writer.playerGame.updateMany({ where: { playerId: id, status: 'waiting' }, data: { pool: null } });
    });
  }

  /** Takes some of the player's results off their boards, or puts some back. True once all are as they should be. */
  continue(id: string): Promise<boolean> {
    return this.queue.run(async (writer) => {
      const player = await writer.player.findFirst({ where: { id, deletedAt: null }, include: { group: true } });
      if (!player || player.group?.deletedAt || !UNDER_WAY.includes(player.ban ?? '')) return true;
      const isLifting = player.ban === 'lifting';
      const changes = await (isLifting ? someRestored(writer, id, player.group) : someHidden(writer, id));
      await saveAll(writer, changes);
      if (changes.length > 0) return false;
      await writer.player.updateMany({ where: { id }, data: { ban: isLifting ? null : 'banned' } });
      return true;
    });
  }

  async unfinished(): Promise<string[]> {
    const query = { where: { ban: { in: UNDER_WAY } }, select: { id: true } };
    return (await this.reader.player.findMany(query).catch(throwStoreError)).map(({ id }) => id);
  }
}

async function someHidden(writer: Client, playerId: string): Promise<ResultChange[]> {
  const where = { playerId, OR: [{ isBest: true }, { listPosition: { not: null } }] };
  const results = await writer.result.findMany({ where, take: MAX_RANKED_ROWS });
  return results.map((old) => ({ old, result: hidden(old) }));
}

/** First their entries on the lists, and then their bests, a board at a time. */
async function someRestored(writer: Client, playerId: string, group: Scope): Promise<ResultChange[]> {
  const unlisted = { playerId, name: { not: '' }, listPosition: null };
  const entries = await writer.result.findMany({ where: unlisted, take: MAX_RANKED_ROWS });
  if (entries.length > 0) return entries.map((old) => ({ old, result: placed(old) }));

  const [unmarked] = await writer.$queryRaw<{ board: string }[]>(sql`
    SELECT board FROM "Result" WHERE "playerId" = ${playerId} AND "standingPosition" IS NOT NULL
    GROUP BY board HAVING COUNT("bestOfAll") = 0 LIMIT 1`);
  return unmarked ? someMarks(writer, { playerId, board: unmarked.board }, group) : [];
}
