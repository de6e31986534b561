import type { Attempt, Challenge } from '../generated/sqlite/client';
import type { Client } from './engine/database';
import { unavailable } from './engine/failures';
import type { WriteQueue } from './engine/write-queue';
import type { JoinedWrites } from './writes/apply';

export type StoredChallenge = Omit<Challenge, 'setup'> & { setup: object };
export type ChallengeAttempt = Attempt;

/** Loses the race if the name has made its attempt. */
export function beginAttempt(attempt: ChallengeAttempt): JoinedWrites {
  return { extraWrites: (writer) => writer.attempt.createMany({ data: attempt }) };
}

export class ChallengeStore {
  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
  ) {}

  /** False if the id is taken. */
  create(challenge: StoredChallenge): Promise<boolean> {
    const data = { ...challenge, setup: JSON.stringify(challenge.setup) };
    return this.queue.commit({ extraWrites: (writer) => writer.challenge.createMany({ data }) });
  }

  async find(id: string): Promise<StoredChallenge | null> {
    const row = await this.reader.challenge.findUnique({ where: { id } }).catch(unavailable);
    return row && { ...row, setup: JSON.parse(row.setup) as object };
  }

  firstAttempt({ challengeId, nameKey }: ChallengeAttempt): Promise<ChallengeAttempt | null> {
    return this.reader.attempt
      .findUnique({ where: { challengeId_nameKey: { challengeId, nameKey } } })
      .catch(unavailable);
  }
}
