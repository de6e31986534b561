import type { Client } from './engine/database';
import { unavailable } from './engine/failures';
import type { WriteQueue } from './engine/write-queue';

const STRETCH = 500;

/**
 * Deletes the games last written before a time, with their moves, and returns how many. It walks the table a stretch at
 * a time: an index on the time would slow every move for the sake of a rare job.
 */
export async function sweepGames(reader: Client, queue: WriteQueue, before: Date, stop: AbortSignal): Promise<number> {
  let deleted = 0;
  for (let after: string | undefined = ''; after !== undefined && !stop.aborted;) {
    const games: { id: string; writtenAt: Date }[] = await reader.game
      .findMany({
        where: { id: { gt: after } },
        orderBy: { id: 'asc' },
        take: STRETCH,
        select: { id: true, writtenAt: true },
      })
      .catch(unavailable);
    const ids = games.filter(({ writtenAt }) => writtenAt < before).map(({ id }) => id);
    // The time is checked again, in case a game has just been taken up.
    const where = { id: { in: ids }, writtenAt: { lt: before } };
    if (ids.length > 0) await queue.commit({ extraWrites: (writer) => writer.game.deleteMany({ where }) });
    else await new Promise(setImmediate);
    deleted += ids.length;
    after = games.at(-1)?.id;
  }
  return deleted;
}
