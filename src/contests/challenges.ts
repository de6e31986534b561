import { pageByAge, type Page, type PageRequest } from '../common/paging';
import { digest, randomSecret, tidyCode } from '../common/secrets';
import { at } from '../kit/arrays';
import { phrase } from '../kit/message';
import { invalidSetup, Refusal } from '../kit/refusal';
import type { Rulebook } from '../kit/rulebook';
import type { Rules } from '../kit/rules';
import { groupOf, isMember, playerOf, unknownCredential, type Caller } from '../people/caller';
import type { Created, CreationContext, Creations } from '../people/creations';
import { calendarOfCaller, endIn, type Calendar } from '../people/days';
import { checkLabel, requirePolite } from '../people/labels';
import { may } from '../people/rights';
import type { GroupLists } from '../play/dealing/group-lists';
import type { Games } from '../play/record';
import { boardOfChallenge } from '../store/listings';
import type { BoardToRead } from '../scores/leaderboards';
import type { AttemptStore } from '../store/attempts';
import { isClosed, isForPlayers, type ChallengeStore, type StoredChallenge } from '../store/challenges';
import type { ResultStore } from '../store/results';
import { say } from '../text/say';
import { BUILT_IN_LISTS } from '../words/built-in';
import { closingTime } from './closing';
import type { Challenge, CreatedChallenge, OwnAttempt } from './types';

export interface ChallengeRequest {
  kind: string;
  title: string;
  options?: object;
  closesAt?: string;
}

export interface ChallengesParts {
  rulebook: Rulebook;
  store: ChallengeStore;
  attempts: AttemptStore;
  results: Pick<ResultStore, 'rankedScore'>;
  games: Pick<Games, 'read'>;
  creations: Creations;
  /** Deals a game and throws it away, so that options that cannot be met are refused before the class tries them. */
  tryDeal: (rules: Rules, options: { seed: string }) => Promise<unknown>;
  defaultList: string;
  groupLists: GroupLists;
  now: () => Date;
}

export const NO_SUCH_CHALLENGE = {
  sentence: phrase('challenge.notFound'),
  detail: 'There is no such challenge. Check each character of its id.',
};

export function noSuchChallenge(): Refusal {
  return new Refusal('not-found', NO_SUCH_CHALLENGE.sentence, NO_SUCH_CHALLENGE);
}

export function deletedList(): Refusal {
  return invalidSetup(phrase('challenge.listDeleted'));
}

/** The daily puzzle of no group closes at each player's own midnight. */
export function inCalendar(challenge: StoredChallenge, calendar: Calendar): StoredChallenge {
  const { date, groupId } = challenge;
  return date === null || groupId !== null ? challenge : { ...challenge, closesAt: endIn(calendar, date) };
}

export class Challenges {
  constructor(private readonly parts: ChallengesParts) {}

  create(request: ChallengeRequest, context: CreationContext): Promise<Created<CreatedChallenge>> {
    const { rulebook, store, creations, tryDeal, defaultList, now } = this.parts;
    const groupId = creations.ownerFor(context.caller);
    const asMade = async (challenge: StoredChallenge, ownerToken: string) => {
      return { ...(await this.show(challenge, { role: 'bearer', token: ownerToken })), ownerToken };
    };
    return creations.once('challenge', request, context, {
      make: async (ownerToken, receipt) => {
        const { kind, title, closesAt } = request;
        const rules = rulebook.rulesOf(kind);
        if (!rules.scoring) throw invalidSetup(phrase('score.noneInGame', { title: rules.title }));
        const group = groupId === null ? null : groupOf(context.caller);
        const wordList = await this.parts.groupLists.listOf(group, rules, request.options);
        const options = { ...request.options, ...(wordList !== null && { wordList }) };
        const setup = rules.setUp(options);
        const draft = {
          kind,
          title: checkLabel(title, '/title'),
          closesAt: closesAt === undefined ? null : futureTime(closesAt, now()),
          setup,
          wordList: rules.wordList?.(setup, 1) ?? null,
          seed: randomSecret(),
          defaultList,
          ownerDigest: digest(ownerToken),
          groupId,
          date: null,
          dailyKey: null,
          seasonDueAt: null,
          createdAt: now(),
        };
        if (isMember(context.caller)) await this.requirePolite(draft.title, options, draft.wordList);
        await tryDeal(rules, { ...options, seed: draft.seed });
        const challenge = await store.create(draft, receipt);
        if (challenge === 'group-gone') throw unknownCredential();
        if (challenge === 'list-gone') throw deletedList();
        return asMade(challenge, ownerToken);
      },
      again: async (ownerToken, { madeId }) => asMade(await this.require(madeId), ownerToken),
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
    return { board: boardOfChallenge(challenge.id), title: this.titleOf(challenge), playedBy };
  }

  async ofGroup(groupId: string, caller: Caller, request: PageRequest): Promise<Page<Challenge>> {
    const page = await pageByAge('challenges', request, (slice) => this.parts.store.ofGroup(groupId, slice));
    return { ...page, items: await this.showAll(page.items, caller) };
  }

  async show(challenge: StoredChallenge, caller: Caller, calendar?: Calendar): Promise<Challenge> {
    return at(await this.showAll([challenge], caller, calendar), 0);
  }

  async showAll(
    challenges: StoredChallenge[],
    caller: Caller,
    calendar = calendarOfCaller(caller),
  ): Promise<Challenge[]> {
    const { store, now } = this.parts;
    const own = await this.ownAttempts(challenges, caller);
    const lists = await store.lists(challenges.flatMap(({ wordList }) => wordList ?? []));

    return challenges.map((challenge) => {
      const { id, kind, closesAt, groupId, date, wordList, ownerDigest } = inCalendar(challenge, calendar);
      const self = `/v1/challenges/${id}`;
      const seesList = may(caller, "see a challenge's list", { ownerDigest, groupId });
      const isInside = seesList || groupId === null || groupOf(caller)?.id === groupId;
      const uploaded = lists.find((list) => list.id === wordList);
      const list = uploaded ?? BUILT_IN_LISTS.find((each) => each.id === wordList);
      // An uploaded list's id is enough to deal games from it, and so to read the answers.
      const mayRead = uploaded ? seesList || may(caller, 'read a list', uploaded) : isInside;
      return {
        id,
        kind,
        title: this.titleOf(challenge),
        group: groupId,
        date,
        wordList: list && mayRead ? { id: list.id, name: list.name } : null,
        wordListName: list && (isInside || mayRead) ? list.name : null,
        closesAt: closesAt?.toISOString() ?? null,
        closed: isClosed(closesAt, now()),
        board: boardOfChallenge(id),
        attempt: own.get(id) ?? null,
        links: { self, new: `/v1/games/${kind}/new`, leaderboard: `${self}/leaderboard`, attempts: `${self}/attempts` },
      };
    });
  }

  async require(id: string): Promise<StoredChallenge> {
    const challenge = await this.find(id);
    if (!challenge) throw noSuchChallenge();
    return challenge;
  }

  /** By the id of their challenge. */
  private async ownAttempts(challenges: StoredChallenge[], caller: Caller): Promise<Map<string, OwnAttempt>> {
    const { attempts, results, games } = this.parts;
    const [player, ids] = [playerOf(caller), challenges.map(({ id }) => id)];
    const rows = player ? await attempts.ofPlayer(player.id, ids) : [];
    const shown = rows.map(async ({ id, challengeId, gameId, status, score }): Promise<[string, OwnAttempt]> => {
      const isOver = status === 'over';
      const game = isOver ? await games.read(gameId) : null;
      const ending = {
        gaveUp: game?.rules.outcomes(game.state) === null,
        unrankedBecause: game?.unrankedBecause ?? null,
      };
      const rankedScore = await results.rankedScore(id);
      return [challengeId, { gameId, status: isOver ? 'over' : 'playing', score, rankedScore, ...ending }];
    });
    return new Map(await Promise.all(shown));
  }

  /** A daily puzzle has no maker to give it a title. */
  private titleOf({ kind, title, date }: StoredChallenge): string {
    return date === null ? title : say(phrase('daily.title', { title: this.parts.rulebook.rulesOf(kind).title, date }));
  }

  /** All of a challenge that its maker wrote, and that its players will read. */
  private async requirePolite(title: string, options: object, listId: string | null): Promise<void> {
    const lists = await this.parts.store.lists(listId === null ? [] : [listId]);
    const typed = Object.values(options)
      .flat()
      .filter((value): value is string => typeof value === 'string' && value !== listId);
    requirePolite(title, phrase('rude.title'));
    for (const text of [...typed, ...lists.map(({ name }) => name)]) requirePolite(text, phrase('rude.challengeWord'));
  }
}

function futureTime(text: string, now: Date): Date {
  const time = closingTime(text);
  if (time > now) return time;
  throw invalidSetup(
    phrase('challenge.closesInPast'),
    '`closesAt` has passed already. Choose a later time, or leave it out.',
  );
}
