import { createHash } from 'node:crypto';
import type { WordList } from '../kit/vocabulary';
import type { WordListStore } from '../store/word-lists';
import type { PackedList } from './packed-list';

// Whoever runs the server may change its default list, but a challenge or a streak must go on with the list that it
// began with. So each default list is stored, and they name it by an id made from its contents.

const PREFIX = 'default-';

/** What 1.0.0 dealt names no list. It goes on with the default that was in force at the upgrade. */
export const FIRST_DEFAULT_LIST = `${PREFIX}first`;

export function isDefaultListId(id: string): boolean {
  return id.startsWith(PREFIX);
}

export function defaultListId({ language, entries }: WordList): string {
  return (
    PREFIX +
    createHash('sha256')
      .update(JSON.stringify([language, entries]))
      .digest('hex')
      .slice(0, 16)
  );
}

export async function keepDefaultList(store: Pick<WordListStore, 'create' | 'has'>, list: PackedList, id: string) {
  const { name, language, entries, count } = list;
  for (const each of [FIRST_DEFAULT_LIST, id]) {
    if (await store.has(each)) continue;
    await store.create(
      { id: each, name, language, entries, count, groupId: null, ownerDigest: null },
      { createdAt: new Date() },
    );
  }
}
