import { endOfDay, UTC } from '../common/calendar';
import { pageOf, type Page, type PageRequest } from '../common/paging';
import { digest, randomSecret } from '../common/secrets';
import { phrase, type Phrase } from '../kit/message';
import { Random } from '../kit/random';
import { Refusal } from '../kit/refusal';
import type { Rulebook } from '../kit/rulebook';
import type { Rules } from '../kit/rules';
import { DEFAULT_LIST } from '../kit/vocabulary';
import { groupOf, unknownCredential, type Caller } from '../people/caller';
import { calendarOfCaller, checkDay, checkTimeZone, todayIn, type Calendar } from '../people/days';
import type { GroupLists } from '../play/dealing/group-lists';
import type { ChallengeStore, StoredChallenge } from '../store/challenges';
import type { WordLibrary } from '../words/library';
import { unpack } from '../words/packed-list';
import type { Challenges } from './challenges';
import type { Challenge } from './types';

/**
 * A challenge a day in each game that has a score: one for each group, and one for the players of no group. It is made
 * when it is first asked for, from a random seed, so nobody can work it out beforehand.
 */
export class Dailies {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly store: ChallengeStore,
    private readonly challenges: Challenges,
    private readonly words: Pick<WordLibrary, 'defaultListId' | 'defaultList'>,
    private readonly groupLists: GroupLists,
    private readonly now: () => Date,
  ) {}

  async page(caller: Caller, request: PageRequest, timeZone?: string): Promise<Page<Challenge>> {
    const calendar = calendarFor(caller, timeZone);
    const page = pageOf(
      'daily',
      this.rulebook.games.filter(({ scoring }) => scoring),
      request,
    );
    const found = await Promise.all(page.items.map((rules) => this.find(rules, caller, calendar)));
    return { ...page, items: await this.challenges.showAll(found, caller, calendar) };
  }

  async read(kind: string, date: string | undefined, caller: Caller, timeZone?: string): Promise<Challenge> {
    const [calendar, day] = [calendarFor(caller, timeZone), date === undefined ? date : checkDay(date)];
    const rules = this.rulebook.rulesOf(kind);
    if (!rules.scoring) throw new Refusal('not-found', noDailyIn(rules));
    return this.challenges.show(await this.find(rules, caller, calendar, day), caller, calendar);
  }

  /** The caller's puzzle of a day; by default of today. */
  async find(rules: Rules, caller: Caller, calendar: Calendar, asked?: string): Promise<StoredChallenge> {
    const [group, now] = [groupOf(caller), this.now()];
    const today = todayIn(calendar, now);
    const date = asked ?? today;
    const dailyKey = `${group?.id ?? '-'} ${rules.kind} ${date}`;
    const stored = date <= today ? await this.store.find({ dailyKey }) : null;
    if (stored) return stored;
    if (date !== today) {
      throw new Refusal('not-found', phrase('daily.notFound'), {
        detail: `A puzzle is made on its own day, and only if someone asks for it. Today is ${today}.`,
      });
    }

    const groupId = group?.id ?? null;
    const wordList = await this.groupLists.listOf(group, rules);
    const defaultList = wordList ?? this.words.defaultListId;
    const previous = await this.store.lastDaily({ groupId, kind: rules.kind, defaultList });
    const closesAt = endOfDay(date, group?.timeZone ?? UTC);
    const draft = {
      kind: rules.kind,
      title: '',
      opensAt: null,
      closesAt,
      isLive: null,
      secondsPerMove: null,
      isRated: null,
      seasonDueAt: null,
      setup: await this.setupOf(rules, wordList, previous),
      wordList,
      seed: randomSecret(),
      defaultList,
      // It has no owner.
      ownerDigest: digest(randomSecret()),
      groupId,
      date,
      dailyKey,
      // Across time zones, dates are not made in their order. Each goes on from the one that was made before it.
      createdAt: new Date(Math.max(now.getTime(), (previous?.createdAt.getTime() ?? 0) + 1)),
    };
    const made = await this.store.create(draft, null);
    if (typeof made === 'string') throw unknownCredential();
    return made;
  }

  private async setupOf(rules: Rules, groupList: string | null, previous: StoredChallenge | null): Promise<object> {
    if (!rules.scoring?.dailySetup) return rules.setUp(groupList ? { wordList: DEFAULT_LIST } : {});
    const list = unpack(await this.words.defaultList(groupList ?? this.words.defaultListId));
    return rules.scoring.dailySetup(list, previous?.setup ?? null, new Random(randomSecret()));
  }
}

function calendarFor(caller: Caller, timeZone: string | undefined): Calendar {
  return calendarOfCaller(caller, timeZone === undefined ? timeZone : checkTimeZone(timeZone, 'timeZone'));
}

export function noDailyIn({ title }: Rules): Phrase {
  return phrase('daily.noneInGame', { title });
}
