import type { WordEntry } from '../kit/vocabulary';

/** A list's entries, ready to be stored. One text passes between threads far quicker than its entries would. */
export interface EncodedEntries {
  entries: string;
  count: number;
}

/** A number in `items` picks the category of the entries after it, which at first have none. The rest are entries. */
interface StoredEntries {
  categories: (string | null)[];
  items: (string | [text: string, clue: string | null, written?: string] | number)[];
}

/** Keeps the entries' order, on which a seeded deal depends. */
export function encodeEntries(entries: readonly WordEntry[]): EncodedEntries {
  const indexes = new Map<string | null, number>();
  const items: StoredEntries['items'] = [];
  let current: string | null = null;
  for (const { text, category, clue, written } of entries) {
    if (category !== current) {
      const index = indexes.get(category) ?? indexes.size;
      indexes.set(category, index);
      items.push(index);
      current = category;
    }
    if (written !== undefined) items.push([text, clue ?? null, written]);
    else items.push(clue === undefined ? text : [text, clue]);
  }
  const stored: StoredEntries = { categories: [...indexes.keys()], items };
  return { entries: JSON.stringify(stored), count: entries.length };
}

export function decodeEntries(json: string): WordEntry[] {
  const stored = JSON.parse(json) as StoredEntries;
  const entries: WordEntry[] = [];
  let category: string | null = null;
  for (const item of stored.items) {
    if (typeof item === 'number') category = stored.categories[item] ?? null;
    else if (typeof item === 'string') entries.push({ text: item, category });
    else {
      const [text, clue, written] = item;
      entries.push({ text, category, ...(clue !== null && { clue }), ...(written !== undefined && { written }) });
    }
  }
  return entries;
}
