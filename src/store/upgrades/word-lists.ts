import type { WordList } from '../../generated/sqlite/client';
import { encodeEntries, type EncodedEntries } from '../list-entries';

/**
 * The games and challenges of release 1.0.0 do not say which default list they were dealt from. They go on with the one
 * that was in force at the first start after it, which is kept under this id.
 */
export const FIRST_DEFAULT_LIST = 'default-first';

/** Release 1.0.0 stored no count, and each entry as a text and its category. */
export function upgradeEntries({ entries, count }: WordList): EncodedEntries {
  if (count !== null) return { entries, count };
  const old = JSON.parse(entries) as [text: string, category?: string][];
  return encodeEntries(old.map(([text, category = null]) => ({ text, category })));
}
