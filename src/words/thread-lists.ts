import { LRUCache } from 'lru-cache';
import { LIST_CACHE, type PackedList } from './packed-list';

const lists = new LRUCache<string, PackedList>(LIST_CACHE);

/** Each task brings a thread a new copy of its list. Entries and indexes are kept by object, so the first is used again. */
export function firstCopyOf(list: PackedList): PackedList {
  const first = lists.get(list.id) ?? list;
  lists.set(list.id, first);
  return first;
}
