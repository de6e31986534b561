import type { Client } from '../engine/client';
import { throwStoreError } from '../engine/failures';
import type { WriteQueue } from '../engine/write-queue';
import { livePlayers } from '../writes/players';
import { MAX_RANKED_ROWS, saveAll, someMarks } from '../writes/results';

const BOARDS_AT_ONCE = 8;

/** Marks the bests of the periods that release 1.1.0 had let go. A migration cannot, as SQLite knows no time zones. */
export class PastPeriods {
  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
  ) {}

  /** Does a little of the work on one board, or on any. True if there was none left. */
  async continue(board?: string): Promise<boolean> {
    const query = { where: { board }, take: BOARDS_AT_ONCE };
    const some = await this.reader.unmarkedBoard.findMany(query).catch(throwStoreError);
    if (some.length === 0) return true;
    await this.queue.run(async (writer) => {
      const players = await livePlayers(
        writer,
        some.map(({ playerId }) => playerId),
      );
      for (const where of some) {
        const player = players.get(where.playerId);
        // Lifting a ban marks them all afresh.
        const changes = player && !player.isBanned ? await someMarks(writer, where, player.group) : [];
        await saveAll(writer, changes);
        if (changes.length < MAX_RANKED_ROWS) await writer.unmarkedBoard.deleteMany({ where });
      }
    });
    return false;
  }
}
