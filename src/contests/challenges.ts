import { pageByAge, type Page, type PageRequest } from '../common/paging';
import { digest, randomSecret, tidyCode } from '../common/secrets';
import { at } from '../kit/arrays';
import { phrase, type Message } from '../kit/message';
import { invalidSetup, Refusal } from '../kit/refusal';
import { suitsArena, type Rulebook } from '../kit/rulebook';
import type { Rules } from '../kit/rules';
import { groupOf, isMember, playerOf, unknownCredential, type Caller } from '../people/caller';
import type { Created, CreationContext, Creations } from '../people/creations';
import { calendarOfCaller, endIn, type Calendar } from '../people/days';
import { checkLabel, requirePolite } from '../people/labels';
import { may } from '../people/rights';
import type { GroupLists } from '../play/dealing/group-lists';
import type { Games } from '../play/record';
import { wasGivenUp } from '../play/results/ranking';
import type { CommonOptions } from '../play/types';
import { boardOfChallenge } from '../store/listings';
import type { BoardToRead } from '../scores/leaderboards';
import type { AttemptStore } from '../store/attempts';
import { isArena, isClosed, isForPlayers, type ChallengeStore, type StoredChallenge } from '../store/challenges';
import type { ResultStore } from '../store/results';
import { sayIn } from '../text/say';
import { builtInList } from '../words/built-in';
import { firstTimes } from './times';
import type { ArenaTerms, Challenge, CreatedChallenge, OwnAttempt } from './types';

export interface ChallengeRequest {
  kind: string;
  title: string;
  options?: object;
  opensAt?: string;
  closesAt?: string;
  live?: boolean;
}

const ARENA_SECONDS_PER_MOVE = 30;

export interface ChallengesParts {
  rulebook: Rulebook;
  store: ChallengeStore;
  attempts: AttemptStore;
  results: Pick<ResultStore, 'rankedScore'>;
  games: Pick<Games, 'read'>;
  creations: Creations;
  /** Deals a game and throws it away, so that options that cannot be met are refused before the class tries them. */
  tryDeal: (rules: Rules, options: CommonOptions) => Promise<unknown>;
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
        const { kind, title, live } = request;
        const rules = rulebook.rulesOf(kind);
        const { options: asked, ...arena } = arenaTerms(rules, request);
        const terms = { ...arena, isLive: live === true ? true : null };
        const group = groupId === null ? null : groupOf(context.caller);
        const wordList = await this.parts.groupLists.listOf(group, rules, asked);
        const options = { ...asked, ...(wordList !== null && { wordList }) };
        const setup = rules.setUp(options);
        const draft = {
          kind,
          title: checkLabel(title, '/title'),
          ...terms,
          ...firstTimes(request, terms, now()),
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
        await tryDeal(rules, { ...options, seed: draft.seed, ...(isArena(draft) && { players: [{}, {}] }) });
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
    return this.boardOf(await this.require(id));
  }

  boardOf(challenge: StoredChallenge): BoardToRead {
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

  async showAll(challenges: StoredChallenge[], caller: Caller, calendar?: Calendar): Promise<Challenge[]> {
    const viewOf = await this.viewer(challenges, [caller]);
    return challenges.map((challenge) => viewOf(challenge, caller, calendar));
  }

  /** Reads all that it takes to show any of these challenges to any of these callers. */
  async viewer(challenges: StoredChallenge[], callers: Caller[]) {
    const { store, now } = this.parts;
    const own = await this.ownAttempts(challenges, callers);
    const lists = await store.lists(challenges.flatMap(({ wordList }) => wordList ?? []));

    return (challenge: StoredChallenge, caller: Caller, calendar = calendarOfCaller(caller)): Challenge => {
      const { id, kind, opensAt, closesAt, groupId, date, wordList, ownerDigest } = inCalendar(challenge, calendar);
      const { isLive, secondsPerMove, isRated } = challenge;
      const self = `/v1/challenges/${id}`;
      const seesList = may(caller, "see a challenge's list", { ownerDigest, groupId });
      const isInside = seesList || groupId === null || groupOf(caller)?.id === groupId;
      const uploaded = lists.find((list) => list.id === wordList);
      const list = uploaded ?? builtInList(wordList);
      // An uploaded list's id is enough to deal games from it, and so to read the answers.
      const mayRead = uploaded ? seesList || may(caller, 'read a list', uploaded) : isInside;
      const [leaderboard, attempts, events] = [`${self}/leaderboard`, `${self}/attempts`, `${self}/events`];
      return {
        id,
        kind,
        title: sayIn(caller.language, this.titleOf(challenge)),
        group: groupId,
        date,
        wordList: list && mayRead ? { id: list.id, name: list.name } : null,
        wordListName: list && (isInside || mayRead) ? list.name : null,
        opensAt: opensAt?.toISOString() ?? null,
        closesAt: closesAt?.toISOString() ?? null,
        closed: isClosed(closesAt, now()),
        live: isLive === true,
        arena: secondsPerMove === null ? null : { secondsPerMove, rated: isRated === true },
        board: boardOfChallenge(id),
        attempt: own.get(`${id} ${playerOf(caller)?.id ?? ''}`) ?? null,
        links: { self, new: `/v1/games/${kind}/new`, leaderboard, attempts, events },
      };
    };
  }

  async require(id: string): Promise<StoredChallenge> {
    const challenge = await this.find(id);
    if (!challenge) throw noSuchChallenge();
    return challenge;
  }

  /** By the ids of their challenge and their player. */
  private async ownAttempts(challenges: StoredChallenge[], callers: Caller[]): Promise<Map<string, OwnAttempt>> {
    const { attempts, results, games } = this.parts;
    const playerIds = callers.flatMap((caller) => playerOf(caller)?.id ?? []);
    const rows =
      playerIds.length > 0
        ? await attempts.ofPlayers(
            playerIds,
            challenges.map(({ id }) => id),
          )
        : [];
    const arenas = challenges.filter(isArena).map(({ id }) => id);
    const shown = rows.map(
      async ({ id, challengeId, playerId, gameId, status, score }): Promise<[string, OwnAttempt]> => {
        const isOver = status === 'over';
        const game = isOver && !arenas.includes(challengeId) ? await games.read(gameId) : null;
        const ending = { gaveUp: game !== null && wasGivenUp(game), unrankedBecause: game?.unrankedBecause ?? null };
        const rankedScore = await results.rankedScore(id);
        const attempt = { gameId, status: isOver ? 'over' : 'playing', score, rankedScore, ...ending } as const;
        return [`${challengeId} ${playerId ?? ''}`, attempt];
      },
    );
    return new Map(await Promise.all(shown));
  }

  /** A daily puzzle has no maker to give it a title. */
  private titleOf({ kind, title, date }: StoredChallenge): Message {
    return date === null ? title : phrase('daily.title', { title: this.parts.rulebook.rulesOf(kind).title, date });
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

/** Parts the options of the game from those of its arena. Only a game without a score has one. */
function arenaTerms(rules: Rules, { options = {} }: ChallengeRequest) {
  if (rules.scoring) return { options, secondsPerMove: null, isRated: null };
  if (!suitsArena(rules)) throw invalidSetup(phrase('score.noneInGame', { title: rules.title }));
  const { secondsPerMove = ARENA_SECONDS_PER_MOVE, rated = false, ...own } = options as Partial<ArenaTerms>;
  return { options: own, secondsPerMove, isRated: rated };
}
