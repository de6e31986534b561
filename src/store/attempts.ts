import type { Slice } from '../common/paging';
import type { Attempt, Prisma } from '../generated/sqlite/client';
import { Batcher } from './engine/batcher';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import { join, newestFirst, sql, values } from './engine/sql';
import type { WriteQueue } from './engine/write-queue';
import { boardOfChallenge } from './listings';
import type { GameReceipt, Receipt } from './receipts';
import { attemptByOldKey, upgradeAttempts, type KnownAttempt } from './upgrades/attempts';
import type { StoredChallenge } from './upgrades/challenges';
import type { JoinedWrites } from './writes/joined';
import { attemptKeyOf, followingClose } from './writes/attempts';
import { removeResults } from './writes/results';

export type StoredAttempt = Attempt;
export type { KnownAttempt };

/** A challenge's times and its numbers of attempts, which change with nearly all that its stream shows. */
export interface Pulse {
  opensAt: Date | null;
  closesAt: Date | null;
  playing: number;
  finished: number;
  points: number;
}

interface Terms {
  closesAt: Date | null;
  stands: boolean;
}

const MAX_IDS_PER_READ = 256;

/** The receipt of the request that deals an attempt. Its prefix lets a client use the same key for a move. */
export function attemptReceipt({ key, fingerprint }: Receipt): GameReceipt {
  return { key: `deal ${key}`, fingerprint, firstVersion: 0, lastVersion: 0 };
}

/** An attempt goes on in another round, and the receipt of its deal goes with it. */
export function continueAttempt(challengeId: string, id: string, gameId: string): JoinedWrites {
  return {
    subjects: [boardOfChallenge(challengeId)],
    async extraWrites(writer) {
      await writer.$executeRaw(sql`
        UPDATE "GameReceipt" SET "gameId" = ${gameId}
        WHERE "gameId" = (SELECT "gameId" FROM "Attempt" WHERE id = ${id}) AND "lastVersion" = 0`);
      await writer.attempt.updateMany({ where: { id }, data: { gameId } });
      await writer.$executeRaw(followingClose(sql`a.id = ${id}`));
    },
  };
}

export function countRepeat(where: Pick<StoredAttempt, 'challengeId' | 'nameKey'>): JoinedWrites {
  return {
    subjects: [boardOfChallenge(where.challengeId)],
    extraWrites: (writer) => writer.attempt.updateMany({ where, data: { repeats: { increment: 1 } } }),
  };
}

/** The one ranked try that each name or player has at a challenge. They are made with their games. */
export class AttemptStore {
  private readonly pulses = new Batcher((ids: string[]) => this.readPulses(ids), MAX_IDS_PER_READ);
  private readonly allTerms = new Batcher(
    (asked: Pick<Attempt, 'challengeId' | 'id'>[]) => this.readTerms(asked),
    MAX_IDS_PER_READ,
  );

  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
  ) {}

  async find(challengeId: string, id: string): Promise<KnownAttempt | undefined> {
    return (await this.read(challengeId, { where: { challengeId, id } }))[0];
  }

  ofChallenge(challengeId: string, slice: Slice): Promise<KnownAttempt[]> {
    return this.read(challengeId, newestFirst({ challengeId }, slice));
  }

  /** The attempt that a name or a player has made. */
  async ofEntrant(
    challenge: StoredChallenge,
    { nameKey, playerId }: Pick<StoredAttempt, 'nameKey' | 'playerId'>,
  ): Promise<StoredAttempt | null> {
    const where = { challengeId: challenge.id, nameKey };
    const found = await this.reader.attempt.findFirst({ where }).catch(throwStoreError);
    if (found || playerId !== null) return found;
    return attemptByOldKey(this.reader, challenge, nameKey).catch(throwStoreError);
  }

  /** One whose game has expired cannot go on, and so is over. */
  async ofPlayers(playerIds: string[], challengeIds: string[]): Promise<StoredAttempt[]> {
    const where = { challengeId: { in: challengeIds }, nameKey: { in: playerIds.map(attemptKeyOf) } };
    const attempts = await this.reader.attempt.findMany({ where }).catch(throwStoreError);
    const ids = attempts.filter(({ status }) => status === 'playing').map(({ gameId }) => gameId);
    if (ids.length === 0) return attempts;
    const kept = await this.reader.game
      .findMany({ where: { id: { in: ids } }, select: { id: true } })
      .catch(throwStoreError);
    const keptIds = new Set(kept.map(({ id }) => id));
    return attempts.map((each) => (keptIds.has(each.gameId) ? each : { ...each, status: 'over' }));
  }

  /** Whether each one's last game in an arena was against the other. */
  async haveJustMet(challengeId: string, playerIds: string[]): Promise<boolean> {
    const where = { challengeId, nameKey: { in: playerIds.map(attemptKeyOf) } };
    const [one, other] = await this.reader.attempt.findMany({ where, select: { metIn: true } }).catch(throwStoreError);
    return typeof one?.metIn === 'string' && one.metIn === other?.metIn;
  }

  /** Null if the challenge has been deleted. Those who ask together share a query. */
  pulse(challengeId: string): Promise<Pulse | null> {
    return this.pulses.add(challengeId);
  }

  everyOf(playerId: string): Promise<StoredAttempt[]> {
    return this.reader.attempt.findMany({ where: { playerId }, orderBy: { createdAt: 'desc' } }).catch(throwStoreError);
  }

  /** When a challenge closes, and whether an attempt at it still stands. Null if the challenge has been deleted. */
  terms(challengeId: string, id: string): Promise<Terms | null> {
    return this.allTerms.add({ challengeId, id });
  }

  /** Those of the attempts that have not been removed. */
  async standing(ids: string[]): Promise<Set<string>> {
    const rows = await this.reader.attempt
      .findMany({ where: { id: { in: ids } }, select: { id: true } })
      .catch(throwStoreError);
    return new Set(rows.map(({ id }) => id));
  }

  remove({ id, entryId }: KnownAttempt): Promise<void> {
    return this.queue.run(async (writer) => {
      await removeResults(writer, [entryId]);
      await writer.attempt.deleteMany({ where: { id } });
    });
  }

  private async readTerms(asked: Pick<Attempt, 'challengeId' | 'id'>[]): Promise<(Terms | null)[]> {
    const rows = await this.reader
      .$queryRaw<{ id: string; closesAt: Date | null; stands: string | null }[]>(
        sql`WITH asked (id, challenge) AS (${values(asked.map(({ id, challengeId }) => [id, challengeId]))})
            SELECT asked.id, c."closesAt", a.id AS stands
            FROM asked JOIN "Challenge" c ON c.id = asked.challenge LEFT JOIN "Attempt" a ON a.id = asked.id`,
      )
      .catch(throwStoreError);
    const found = new Map(rows.map(({ id, closesAt, stands }) => [id, { closesAt, stands: stands !== null }]));
    return asked.map(({ id }) => found.get(id) ?? null);
  }

  private async readPulses(ids: string[]): Promise<(Pulse | null)[]> {
    const rows = await this.reader
      .$queryRaw<
        (Pick<Pulse, 'opensAt' | 'closesAt'> & { id: string } & Record<'begun' | 'playing' | 'points', bigint | null>)[]
      >(
        sql`SELECT c.id, c."opensAt", c."closesAt", COUNT(a."challengeId") AS begun, SUM(a.score) AS points,
              COUNT(CASE WHEN a.status = 'playing' THEN 1 END) AS playing
            FROM "Challenge" c LEFT JOIN "Attempt" a ON a."challengeId" = c.id WHERE c.id IN (${join(ids)}) GROUP BY c.id`,
      )
      .catch(throwStoreError);
    const pulses = new Map(
      rows.map(({ id, begun, playing, points, ...times }) => {
        const counts = { playing: Number(playing), finished: Number(begun) - Number(playing), points: Number(points) };
        return [id, { ...times, ...counts }];
      }),
    );
    return ids.map((id) => pulses.get(id) ?? null);
  }

  private read(challengeId: string, query: Prisma.AttemptFindManyArgs): Promise<KnownAttempt[]> {
    return this.reader.attempt
      .findMany(query)
      .then((rows) => upgradeAttempts(this.reader, challengeId, rows))
      .catch(throwStoreError);
  }
}
