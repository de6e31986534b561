import { DAY_MS } from '../common/calendar';
import type { Event, Player } from '../generated/sqlite/client';
import { Batcher } from './engine/batcher';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import { sql } from './engine/sql';
import type { WriteQueue } from './engine/write-queue';

const KEPT_MS = 30 * DAY_MS;
const MAX_IDS_PER_READ = 256;
const DELETED_AT_ONCE = 1000;

export type StoredEvent = Event & { player: Pick<Player, 'id' | 'name' | 'externalId'> };

const include = { player: { select: { id: true, name: true, externalId: true } } };

/** The groups' feeds. An event is written with its cause: see `writes`. */
export class EventStore {
  private readonly heads = new Batcher((ids: string[]) => this.readHeads(ids), MAX_IDS_PER_READ);

  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
  ) {}

  after(groupId: string, serial: number, take: number, now: Date): Promise<StoredEvent[]> {
    const where = { groupId, serial: { gt: serial }, player: { deletedAt: null }, NOT: { at: { lt: keptSince(now) } } };
    return this.reader.event.findMany({ where, orderBy: { serial: 'asc' }, take, include }).catch(throwStoreError);
  }

  ending(playerId: string, gameId: string): Promise<StoredEvent | null> {
    return this.reader.event
      .findFirst({ where: { playerId, gameId, type: 'game.ended' }, include })
      .catch(throwStoreError);
  }

  /** What a stream looks at between events. Null once the group is gone. Those who ask together share a query. */
  head(groupId: string): Promise<{ lastEvent: number | null; keyDigest: string } | null> {
    return this.heads.add(groupId);
  }

  /** Returns how many. */
  async deleteSomeOld(now: Date): Promise<number> {
    const where = { at: { lt: keptSince(now) } };
    if (!(await this.reader.event.findFirst({ where }).catch(throwStoreError))) return 0;
    const old = sql`SELECT "groupId", serial FROM "Event" WHERE at < ${where.at.lt} LIMIT ${DELETED_AT_ONCE}`;
    return this.queue.run((writer) =>
      writer.$executeRaw(sql`DELETE FROM "Event" WHERE ("groupId", serial) IN (${old})`),
    );
  }

  private async readHeads(ids: string[]) {
    const query = {
      where: { id: { in: ids }, deletedAt: null },
      select: { id: true, lastEvent: true, keyDigest: true },
    };
    const groups = await this.reader.group.findMany(query).catch(throwStoreError);
    return ids.map((id) => groups.find((group) => group.id === id) ?? null);
  }
}

function keptSince(now: Date): Date {
  return new Date(now.getTime() - KEPT_MS);
}
