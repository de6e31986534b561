import { rulesOf } from '../games/catalogue';
import type { Rules } from '../games/rules';
import { checkLabel } from '../labels';
import { invalidField, invalidSetup, Refusal } from '../refusal';
import { digest, randomCode, randomSecret, tidyCode } from '../secrets';
import type { ChallengeStore, StoredChallenge } from '../store/challenges';
import { boardOfChallenge } from '../scores/boards';
import type { Challenge, CreatedChallenge } from './types';

export interface ChallengeRequest {
  kind: string;
  title: string;
  options?: object;
  closesAt?: string;
}

/** Deals a game and throws it away, so that options that cannot be met are refused before the class tries them. */
export type TrialDeal = (rules: Rules, options: { seed: string }) => Promise<unknown>;

export const NO_SUCH_CHALLENGE = {
  message: 'There is no such challenge, so check each letter of its code.',
  detail: 'There is no such challenge. Check each character of its id.',
};

export function isClosed(closesAt: Date | string | null, now: Date): boolean {
  return closesAt !== null && now > new Date(closesAt);
}

export class Challenges {
  constructor(
    private readonly store: ChallengeStore,
    private readonly tryDeal: TrialDeal,
    private readonly defaultList: string,
    private readonly now: () => Date,
  ) {}

  async create({ kind, title, options = {}, closesAt }: ChallengeRequest): Promise<CreatedChallenge> {
    const rules = rulesOf(kind);
    const [seed, ownerToken] = [randomSecret(), randomSecret()];
    const challenge = {
      id: randomCode(),
      kind,
      title: checkLabel(title, '/title'),
      closesAt: closesAt === undefined ? null : closingTime(closesAt, this.now()),
      setup: rules.setUp(options),
      seed,
      defaultList: this.defaultList,
      ownerDigest: digest(ownerToken),
      createdAt: this.now(),
    };
    await this.tryDeal(rules, { ...options, seed });
    while (!(await this.store.create(challenge))) challenge.id = randomCode();
    return { ...this.present(challenge), ownerToken };
  }

  async read(id: string): Promise<Challenge> {
    const challenge = await findChallenge(this.store, id);
    if (!challenge) throw new Refusal('not-found', NO_SUCH_CHALLENGE.message, NO_SUCH_CHALLENGE);
    return this.present(challenge);
  }

  private present({ id, kind, title, closesAt }: StoredChallenge): Challenge {
    const self = `/v1/challenges/${id}`;
    return {
      id,
      kind,
      title,
      closesAt: closesAt?.toISOString() ?? null,
      closed: isClosed(closesAt, this.now()),
      board: boardOfChallenge(id),
      links: { self, new: `/v1/games/${kind}/new`, leaderboard: `${self}/leaderboard` },
    };
  }
}

export async function findChallenge(store: ChallengeStore, typed: string): Promise<StoredChallenge | null> {
  const id = tidyCode(typed);
  return id === null ? null : store.find(id);
}

function closingTime(text: string, now: Date): Date {
  const day = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/i.exec(text)?.[1];
  const time = new Date(text);
  // Date would turn 30 February into a day in March.
  if (day === undefined || !(time.getUTCFullYear() <= 9999) || !new Date(day).toISOString().startsWith(day)) {
    throw invalidField(
      '/closesAt',
      '`closesAt` must be a date and time with its zone, such as 2030-06-01T15:00:00Z.',
      'Choose a real date and time for the challenge to close.',
    );
  }
  if (time <= now) {
    throw invalidSetup(
      'That closing time has passed already, so choose a later one.',
      '`closesAt` has passed already. Choose a later time, or leave it out.',
    );
  }
  return time;
}
