import { LRUCache } from 'lru-cache';
import { isRandomId } from '../common/secrets';
import { at } from '../kit/arrays';
import { phrase } from '../kit/message';
import { invalidSetup, Refusal } from '../kit/refusal';
import { DEFAULT_LIST, type WordList } from '../kit/vocabulary';
import type { WordListStore } from '../store/word-lists';
import { ENGLISH } from '../text/languages';
import { BUILT_IN_LISTS, everythingIn } from './built-in';
import { defaultListId, isDefaultListId } from './default-lists';
import { createDictionary } from './dictionary';
import { LIST_CACHE, pack, type PackedList } from './packed-list';
import type { WordListSummary } from './types';

export const BUILT_IN: readonly PackedList[] = BUILT_IN_LISTS.map(pack);

export function summaryOf({ id, name, language, count }: PackedList): WordListSummary {
  return { id, name, language, count };
}

/** The words that games are dealt from. */
export class WordLibrary {
  readonly dictionary = createDictionary();
  /** A permanent id for the current default list, which still finds it after the default has changed. */
  readonly defaultListId: string;
  private readonly presentDefault: PackedList;
  /** Lists never change, so one that is in use is read from the database once. */
  private readonly stored = new LRUCache<string, PackedList>({
    ...LIST_CACHE,
    ignoreFetchAbort: true,
    fetchMethod: async (id) => {
      const list = await this.store.find(id);
      return list ? { ...list, standard: isDefaultListId(id) } : undefined;
    },
  });

  constructor(
    private readonly store: Pick<WordListStore, 'keepDefault' | 'find' | 'has'>,
    defaultList: WordList = at(BUILT_IN_LISTS, 0),
  ) {
    this.defaultListId = defaultListId(defaultList);
    this.presentDefault = pack(defaultList);
  }

  /** Stores the current default list, so that its games can go on if the default changes. Call it before any deal. */
  keepDefaultList(): Promise<void> {
    return this.store.keepDefault({ ...this.presentDefault, id: this.defaultListId });
  }

  /** The default list of today, an earlier one, or a group's. */
  async defaultList(id: string): Promise<PackedList> {
    if (!isDefaultListId(id)) return this.list(id);
    return (id === this.defaultListId ? undefined : await this.stored.fetch(id)) ?? this.presentDefault;
  }

  private async find(id: string): Promise<PackedList | undefined> {
    if (id === DEFAULT_LIST) return this.presentDefault;
    if (!isRandomId(id)) return BUILT_IN.find((list) => list.id === id);
    // Any server may have deleted it since it was read.
    if (await this.store.has(id)) return this.stored.fetch(id);
    this.stored.delete(id);
    return undefined;
  }

  /** The list that a game's options name. */
  async list(id: string): Promise<PackedList> {
    const list = await this.find(id);
    if (list) return list;
    const ids = BUILT_IN_LISTS.flatMap(({ id, language }) =>
      language === ENGLISH || id === everythingIn(language) ? id : [],
    ).join(', ');
    throw invalidSetup(
      phrase('list.notFound'),
      `There is no such word list, or it has been deleted. Use the id of one you uploaded, or one of: ${ids}.`,
    );
  }

  /** For a request about the list itself, which is `not-found` if there is none. */
  async require(id: string): Promise<PackedList> {
    const list = await this.find(id);
    if (list) return list;
    throw new Refusal('not-found', phrase('list.notFound'), {
      detail: 'There is no such word list.',
      remedy: { do: 'list-word-lists' },
    });
  }
}
