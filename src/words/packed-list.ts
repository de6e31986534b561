import type { WordList } from '../kit/vocabulary';
import { decodeEntries, encodeEntries, type EncodedEntries } from '../store/list-entries';
import { MAX_ENTRIES } from './reader/limits';

/** Indexing a list of up to this many characters takes a few milliseconds. */
const MAX_SMALL_LENGTH = 32_000;

/** A list with its entries still one text, which is cheap to keep and to send to a thread. */
export type PackedList = Omit<WordList, 'entries'> & EncodedEntries;

/** For a cache of lists. It holds five of the longest, or thousands of a class's. */
export const LIST_CACHE = {
  maxSize: 5 * MAX_ENTRIES,
  sizeCalculation: ({ count }: PackedList) => Math.max(count, 100),
};

const unpacked = new WeakMap<PackedList, WordList>();

export function pack(list: WordList): PackedList {
  return { ...list, ...encodeEntries(list.entries) };
}

/** The same object each time, as the games keep their indexes by it. */
export function unpack(packed: PackedList): WordList {
  const { id, name, language, standard, entries } = packed;
  const list = unpacked.get(packed) ?? { id, name, language, standard, entries: decodeEntries(entries) };
  unpacked.set(packed, list);
  return list;
}

export function isLarge({ entries }: PackedList): boolean {
  return entries.length > MAX_SMALL_LENGTH;
}
