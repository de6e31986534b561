import type { Slice } from '../common/paging';
import type { Attempt, Prisma } from '../generated/sqlite/client';
import type { Client } from './engine/client';
import { throwStoreError } from './engine/failures';
import { newestFirst, sql } from './engine/sql';
import type { WriteQueue } from './engine/write-queue';
import type { GameReceipt, Receipt } from './receipts';
import { attemptByOldKey, upgradeAttempts, type KnownAttempt } from './upgrades/attempts';
import type { StoredChallenge } from './upgrades/challenges';
import type { JoinedWrites } from './writes/apply';
import { removeResults } from './writes/results';

export type StoredAttempt = Attempt;
export type { KnownAttempt };

/** A player's attempt is stored under this in the place of a name. No name's key has a capital letter. */
export function attemptKeyOf(playerId: string): string {
  return `PLAYER ${playerId}`;
}

/** Loses the race if the name or the player has made their attempt, or the challenge has been deleted. */
export function beginAttempt(attempt: StoredAttempt): JoinedWrites {
  return {
    precondition: async (writer) => (await writer.challenge.count({ where: { id: attempt.challengeId } })) > 0,
    extraWrites: (writer) => writer.attempt.createMany({ data: attempt }),
  };
}

/** The receipt of the request that deals an attempt. Its prefix lets a client use the same key for a move. */
export function attemptReceipt({ key, fingerprint }: Receipt): GameReceipt {
  return { key: `deal ${key}`, fingerprint, firstVersion: 0, lastVersion: 0 };
}

/** An attempt goes on in another round, and the receipt of its deal goes with it. */
export function continueAttempt(id: string, gameId: string): JoinedWrites {
  return {
    async extraWrites(writer) {
      await writer.$executeRaw(sql`
        UPDATE "GameReceipt" SET "gameId" = ${gameId}
        WHERE "gameId" = (SELECT "gameId" FROM "Attempt" WHERE id = ${id}) AND "lastVersion" = 0`);
      await writer.attempt.updateMany({ where: { id }, data: { gameId } });
    },
  };
}

export function countRepeat(where: Pick<StoredAttempt, 'challengeId' | 'nameKey'>): JoinedWrites {
  return { extraWrites: (writer) => writer.attempt.updateMany({ where, data: { repeats: { increment: 1 } } }) };
}

/** Loses the race if the attempt has been removed, so that its entry does not come back. `progress` is a player's. */
export function endAttemptRound(id: string, progress: Pick<StoredAttempt, 'status' | 'score'> | null): JoinedWrites {
  const where = { id };
  return {
    precondition: async (writer) => (await writer.attempt.count({ where })) > 0,
    ...(progress && { extraWrites: (writer) => writer.attempt.updateMany({ where, data: progress }) }),
  };
}

/** The one ranked try that each name or player has at a challenge. They are made with their games. */
export class AttemptStore {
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
  async ofPlayer(playerId: string, challengeIds: string[]): Promise<StoredAttempt[]> {
    const where = { challengeId: { in: challengeIds }, nameKey: attemptKeyOf(playerId) };
    const attempts = await this.reader.attempt.findMany({ where }).catch(throwStoreError);
    const ids = attempts.filter(({ status }) => status === 'playing').map(({ gameId }) => gameId);
    if (ids.length === 0) return attempts;
    const kept = await this.reader.game
      .findMany({ where: { id: { in: ids } }, select: { id: true } })
      .catch(throwStoreError);
    return attempts.map((each) => (kept.some(({ id }) => id === each.gameId) ? each : { ...each, status: 'over' }));
  }

  everyOf(playerId: string): Promise<StoredAttempt[]> {
    return this.reader.attempt.findMany({ where: { playerId }, orderBy: { createdAt: 'desc' } }).catch(throwStoreError);
  }

  /** When a challenge closes, and whether an attempt at it still stands. Null if the challenge has been deleted. */
  async terms(challengeId: string, id: string): Promise<{ closesAt: Date | null; stands: boolean } | null> {
    const [row] = await this.reader
      .$queryRaw<{ closesAt: Date | null; id: string | null }[]>(
        sql`SELECT c."closesAt", a.id FROM "Challenge" c LEFT JOIN "Attempt" a ON a.id = ${id} WHERE c.id = ${challengeId}`,
      )
      .catch(throwStoreError);
    return row ? { closesAt: row.closesAt, stands: row.id !== null } : null;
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

  private read(challengeId: string, query: Prisma.AttemptFindManyArgs): Promise<KnownAttempt[]> {
    return this.reader.attempt
      .findMany(query)
      .then((rows) => upgradeAttempts(this.reader, challengeId, rows))
      .catch(throwStoreError);
  }
}
