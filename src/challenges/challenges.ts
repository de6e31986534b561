import { isDay } from '../calendar';
import { rulesOf } from '../games/catalogue';
import type { Rules } from '../games/rules';
import { checkLabel } from '../labels';
import { pageByAge, type Page, type PageRequest } from '../paging';
import { playerOf, unknownCredential, type Caller } from '../people/caller';
import type { Created, CreationContext, Creations } from '../people/creations';
import { invalidField, invalidSetup, Refusal } from '../refusal';
import { boardOfChallenge } from '../scores/boards';
import type { BoardToRead } from '../scores/leaderboards';
import { digest, randomSecret, tidyCode } from '../secrets';
import type { ChallengeStore, StoredAttempt, StoredChallenge } from '../store/challenges';
import type { Challenge, CreatedChallenge } from './types';

export interface ChallengeRequest {
  kind: string;
  title: string;
  options?: object;
  closesAt?: string;
}

export interface ChallengesParts {
  store: ChallengeStore;
  creations: Creations;
  /** Deals a game and throws it away, so that options that cannot be met are refused before the class tries them. */
  tryDeal: (rules: Rules, options: { seed: string }) => Promise<unknown>;
  defaultList: string;
  now: () => Date;
}

export const NO_SUCH_CHALLENGE = {
  message: 'There is no such challenge, so check each letter of its code.',
  detail: 'There is no such challenge. Check each character of its id.',
};

export function isClosed(closesAt: Date | string | null, now: Date): boolean {
  return closesAt !== null && now > new Date(closesAt);
}

/** A group's challenge and a daily puzzle are for players alone, and have standings in the place of a list. */
export function isForPlayers({ groupId, date }: Pick<StoredChallenge, 'groupId' | 'date'>): boolean {
  return groupId !== null || date !== null;
}

export class Challenges {
  constructor(private readonly parts: ChallengesParts) {}

  create(request: ChallengeRequest, context: CreationContext): Promise<Created<CreatedChallenge>> {
    const { store, creations, tryDeal, defaultList, now } = this.parts;
    const groupId = creations.ownerFor(context.caller);
    return creations.once('challenge', request, context, {
      make: async (ownerToken, receipt) => {
        const { kind, title, options = {}, closesAt } = request;
        const rules = rulesOf(kind);
        const setup = rules.setUp(options);
        const draft = {
          kind,
          title: checkLabel(title, '/title'),
          closesAt: closesAt === undefined ? null : closingTime(closesAt, now()),
          setup,
          wordList: rules.wordList?.(setup, 1) ?? null,
          seed: randomSecret(),
          defaultList,
          ownerDigest: digest(ownerToken),
          groupId,
          date: null,
          dailyKey: null,
          createdAt: now(),
        };
        await tryDeal(rules, { ...options, seed: draft.seed });
        const challenge = await store.create(draft, receipt);
        if (!challenge) throw unknownCredential();
        return { ...this.present(challenge), ownerToken };
      },
      again: async (ownerToken, { madeId }) => ({ ...this.present(await this.require(madeId)), ownerToken }),
    });
  }

  async find(typed: string): Promise<StoredChallenge | null> {
    const id = tidyCode(typed);
    return id === null ? null : this.parts.store.find({ id });
  }

  async read(id: string, caller: Caller): Promise<Challenge> {
    return this.show(await this.require(id), caller);
  }

  async board(id: string): Promise<BoardToRead> {
    const challenge = await this.require(id);
    const playedBy = isForPlayers(challenge) ? { groupId: challenge.groupId } : undefined;
    return { board: boardOfChallenge(challenge.id), title: challenge.title, playedBy };
  }

  async ofGroup(groupId: string, caller: Caller, request: PageRequest): Promise<Page<Challenge>> {
    const page = await pageByAge('challenges', request, (slice) => this.parts.store.ofGroup(groupId, slice));
    return { ...page, items: await this.showAll(page.items, caller) };
  }

  async show(challenge: StoredChallenge, caller: Caller): Promise<Challenge> {
    return this.present(challenge, await this.attemptsOf(caller, [challenge]));
  }

  async showAll(challenges: StoredChallenge[], caller: Caller): Promise<Challenge[]> {
    const attempts = await this.attemptsOf(caller, challenges);
    return challenges.map((challenge) => this.present(challenge, attempts));
  }

  private async attemptsOf(caller: Caller, challenges: StoredChallenge[]): Promise<StoredAttempt[]> {
    const player = playerOf(caller);
    const ids = challenges.map(({ id }) => id);
    return player ? this.parts.store.attemptsOf(player.id, ids) : [];
  }

  private async require(id: string): Promise<StoredChallenge> {
    const challenge = await this.find(id);
    if (!challenge) throw new Refusal('not-found', NO_SUCH_CHALLENGE.message, NO_SUCH_CHALLENGE);
    return challenge;
  }

  private present({ id, kind, title, closesAt, groupId, date }: StoredChallenge, own: StoredAttempt[] = []): Challenge {
    const self = `/v1/challenges/${id}`;
    const attempt = own.find(({ challengeId }) => challengeId === id);
    return {
      id,
      kind,
      title,
      group: groupId,
      date,
      closesAt: closesAt?.toISOString() ?? null,
      closed: isClosed(closesAt, this.parts.now()),
      board: boardOfChallenge(id),
      attempt: attempt
        ? { gameId: attempt.gameId, status: attempt.status === 'over' ? 'over' : 'playing', score: attempt.score }
        : null,
      links: { self, new: `/v1/games/${kind}/new`, leaderboard: `${self}/leaderboard` },
    };
  }
}

function closingTime(text: string, now: Date): Date {
  const day = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/i.exec(text)?.[1];
  const time = new Date(text);
  if (day === undefined || !(time.getUTCFullYear() <= 9999) || !isDay(day)) {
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
