import type { Attempt, Challenge } from '../generated/sqlite/client';
import type { Slice } from '../paging';
import { randomCode } from '../secrets';
import type { Client } from './engine/database';
import { throwStoreError } from './engine/failures';
import { newestFirst } from './engine/sql';
import type { WriteQueue } from './engine/write-queue';
import { isGone } from './groups';
import { writeReceipt, type PendingReceipt } from './receipts';
import type { JoinedWrites } from './writes/apply';
import { attemptKeyOf } from './writes/players';

export type StoredChallenge = Omit<Challenge, 'setup'> & { setup: object };
export type StoredAttempt = Attempt;

/** Loses the race if the name or the player has made their attempt. */
export function beginAttempt(attempt: StoredAttempt): JoinedWrites {
  return { extraWrites: (writer) => writer.attempt.createMany({ data: attempt }) };
}

/** A player's attempt goes on in another round. */
export function continueAttempt(challengeId: string, playerId: string, gameId: string): JoinedWrites {
  const where = { challengeId, nameKey: attemptKeyOf(playerId) };
  return { extraWrites: (writer) => writer.attempt.updateMany({ where, data: { gameId } }) };
}

export class ChallengeStore {
  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
    /** Reads a setup that any release stored. */
    private readonly upgradeSetup: (kind: string, setup: object) => object,
  ) {}

  /** Gives it a free id. If it is a daily puzzle that exists already, that one is returned. Null if its group is gone. */
  create(challenge: Omit<StoredChallenge, 'id'>, receipt: PendingReceipt): Promise<StoredChallenge | null> {
    const { groupId, dailyKey } = challenge;
    return this.queue.run(async (writer) => {
      if (await isGone(writer, groupId)) return null;
      const existing = dailyKey === null ? null : await writer.challenge.findUnique({ where: { dailyKey } });
      if (existing) return this.parse(existing);

      let id = randomCode();
      while ((await writer.challenge.count({ where: { id } })) > 0) id = randomCode();
      await writer.challenge.createMany({ data: { ...challenge, id, setup: JSON.stringify(challenge.setup) } });
      await writeReceipt(writer, receipt, id);
      return { ...challenge, id };
    });
  }

  async find(where: { id: string } | { dailyKey: string }): Promise<StoredChallenge | null> {
    const row = await this.reader.challenge.findUnique({ where }).catch(throwStoreError);
    return row && this.parse(row);
  }

  /** Without its daily puzzles. */
  async ofGroup(groupId: string, slice: Slice): Promise<StoredChallenge[]> {
    const rows = await this.reader.challenge
      .findMany(newestFirst({ groupId, date: null }, slice))
      .catch(throwStoreError);
    return rows.map((row) => this.parse(row));
  }

  attempt(challengeId: string, nameKey: string): Promise<StoredAttempt | null> {
    return this.reader.attempt
      .findUnique({ where: { challengeId_nameKey: { challengeId, nameKey } } })
      .catch(throwStoreError);
  }

  /** One whose game has expired cannot go on, and so is over. */
  async attemptsOf(playerId: string, challengeIds: string[]): Promise<StoredAttempt[]> {
    const where = { challengeId: { in: challengeIds }, nameKey: attemptKeyOf(playerId) };
    const attempts = await this.reader.attempt.findMany({ where }).catch(throwStoreError);
    const ids = attempts.filter(({ status }) => status === 'playing').map(({ gameId }) => gameId);
    if (ids.length === 0) return attempts;
    const kept = await this.reader.game
      .findMany({ where: { id: { in: ids } }, select: { id: true } })
      .catch(throwStoreError);
    return attempts.map((each) => (kept.some(({ id }) => id === each.gameId) ? each : { ...each, status: 'over' }));
  }

  /** Those that release 1.0.0 stored. Their name keys may hold spaces and invisible characters. */
  firstReleaseAttempts(challengeId: string): Promise<StoredAttempt[]> {
    return this.reader.attempt.findMany({ where: { challengeId, repeats: null } }).catch(throwStoreError);
  }

  private parse(row: Challenge): StoredChallenge {
    return { ...row, setup: this.upgradeSetup(row.kind, JSON.parse(row.setup) as object) };
  }
}
