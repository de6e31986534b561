import { dayOf, endOfDay, isDay, UTC } from '../common/calendar';
import { pageOf, type Page, type PageRequest } from '../common/paging';
import { digest, randomSecret } from '../common/secrets';
import { phrase, type Phrase } from '../kit/message';
import { Random } from '../kit/random';
import { invalidField, Refusal } from '../kit/refusal';
import type { Rulebook } from '../kit/rulebook';
import type { Rules } from '../kit/rules';
import { groupOf, unknownCredential, type Caller } from '../people/caller';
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
    private readonly now: () => Date,
  ) {}

  async page(caller: Caller, request: PageRequest): Promise<Page<Challenge>> {
    const page = pageOf(
      'daily',
      this.rulebook.games.filter(({ scoring }) => scoring),
      request,
    );
    const found = await Promise.all(page.items.map((rules) => this.find(rules, caller)));
    return { ...page, items: await this.challenges.showAll(found, caller) };
  }

  async read(kind: string, date: string | undefined, caller: Caller): Promise<Challenge> {
    if (date !== undefined && !isDay(date)) {
      throw invalidField('date', '`date` must be a day, such as 2030-06-01.', phrase('daily.noSuchDay'));
    }
    const rules = this.rulebook.rulesOf(kind);
    if (!rules.scoring) throw new Refusal('not-found', noDailyIn(rules));
    return this.challenges.show(await this.find(rules, caller, date), caller);
  }

  /** The caller's puzzle of a day; by default of today. */
  async find(rules: Rules, caller: Caller, asked?: string): Promise<StoredChallenge> {
    const [group, now] = [groupOf(caller), this.now()];
    const timeZone = group?.timeZone ?? UTC;
    const today = dayOf(now, timeZone);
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
    const draft = {
      kind: rules.kind,
      title: '',
      closesAt: endOfDay(date, timeZone),
      setup: await this.setupOf(rules, groupId, date),
      wordList: null,
      seed: randomSecret(),
      defaultList: this.words.defaultListId,
      // It has no owner.
      ownerDigest: digest(randomSecret()),
      groupId,
      date,
      dailyKey,
      createdAt: now,
    };
    const made = await this.store.create(draft, null);
    if (typeof made === 'string') throw unknownCredential();
    return made;
  }

  private async setupOf(rules: Rules, groupId: string | null, date: string): Promise<object> {
    if (!rules.scoring?.dailySetup) return rules.setUp({});
    const { defaultListId } = this.words;
    const previous = await this.store.dailyBefore(date, { groupId, kind: rules.kind, defaultList: defaultListId });
    const list = unpack(await this.words.defaultList(defaultListId));
    return rules.scoring.dailySetup(list, previous?.setup ?? null, new Random(randomSecret()));
  }
}

export function noDailyIn({ title }: Rules): Phrase {
  return phrase('daily.noneInGame', { title });
}
