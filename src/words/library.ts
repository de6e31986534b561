import { LRUCache } from 'lru-cache';
import { checkLanguage, DEFAULT_LANGUAGE } from '../games/letters';
import { at } from '../games/lists';
import { DEFAULT_LIST, type WordList } from '../games/vocabulary';
import { invalidSetup, Refusal } from '../refusal';
import { isRandomId, randomId } from '../secrets';
import type { Charge, WordListStore } from '../store/word-lists';
import { BUILT_IN_LISTS } from './built-in';
import { defaultListId, isDefaultListId, keepDefaultList } from './default-lists';
import { createDictionary } from './dictionary';
import { MAX_ENTRIES, type Reading } from './reader';
import type { CreatedWordList, WordListSummary } from './types';

const SAMPLE_SIZE = 5;

export function summaryOf({ id, name, language, entries }: WordList): WordListSummary {
  return { id, name, language, count: entries.length };
}

/** The words that games are dealt from. */
export class WordLibrary {
  readonly dictionary = createDictionary();
  /** Names today's default list for good. */
  readonly defaultListId: string;
  /** Lists never change, so one that is in use is read from the database once. */
  private readonly stored = new LRUCache<string, WordList>({
    maxSize: 3 * MAX_ENTRIES,
    sizeCalculation: ({ entries }) => Math.max(entries.length, 100),
    ignoreFetchAbort: true,
    fetchMethod: async (id) => {
      const list = await this.store.find(id);
      return list ? { ...list, standard: isDefaultListId(id) } : undefined;
    },
  });

  constructor(
    private readonly store: Pick<WordListStore, 'create' | 'find' | 'has'>,
    private readonly presentDefault: WordList = at(BUILT_IN_LISTS, 0),
  ) {
    this.defaultListId = defaultListId(presentDefault);
  }

  /** Must be done before anything is dealt. */
  keepDefaultList(): Promise<void> {
    return keepDefaultList(this.store, this.presentDefault, this.defaultListId);
  }

  /** The default list of today, or an earlier one. */
  async defaultList(id: string): Promise<WordList> {
    return (id === this.defaultListId ? undefined : await this.stored.fetch(id)) ?? this.presentDefault;
  }

  private async find(id: string): Promise<WordList | undefined> {
    if (id === DEFAULT_LIST) return this.presentDefault;
    return isRandomId(id) ? this.stored.fetch(id) : BUILT_IN_LISTS.find((list) => list.id === id);
  }

  /** The list that a game's options name. */
  async list(id: string): Promise<WordList> {
    const list = await this.find(id);
    if (list) return list;
    const ids = BUILT_IN_LISTS.map((each) => each.id).join(', ');
    throw invalidSetup(
      'That word list could not be found.',
      `There is no such word list. Use the id of one you uploaded, or one of: ${ids}.`,
    );
  }

  async describe(id: string): Promise<WordListSummary> {
    const list = await this.find(id);
    if (list) return summaryOf(list);
    throw new Refusal('not-found', 'That word list could not be found.', {
      detail: 'There is no such word list.',
      remedy: { do: 'list-word-lists' },
    });
  }

  async add(name: string, tag: string | undefined, read: (language: string) => Reading, charge: Charge): Promise<CreatedWordList> {
    const language = checkLanguage(tag ?? DEFAULT_LANGUAGE);
    const { entries, ...report } = read(language);
    const list = { id: randomId(), name, language, entries, standard: false };
    await this.store.create(list, charge);
    return { ...summaryOf(list), sample: entries.slice(0, SAMPLE_SIZE).map(({ text }) => text), ...report };
  }
}
