import { lettersOf } from '../letters';
import { range } from '../lists';
import type { WordEntry, WordList } from '../vocabulary';
import { MAX_SIZE, MIN_WORD_LENGTH } from './lines';

/** Entries from the shortest to the longest, so that those which fit a grid come first. */
export interface Shelf {
  entries: WordEntry[];
  /** By grid size: how many of the entries are short enough. */
  fitting: number[];
}

/** A word list, arranged so that a deal need not walk it. */
export interface Stock {
  all: Shelf;
  categories: Shelf[];
  /** Entries of one letter. */
  tooShort: WordEntry[];
}

interface Measured {
  entry: WordEntry;
  spelling: string;
  length: number;
}

const MIN_CATEGORY_SIZE = 12;

const stocks = new WeakMap<WordList, Stock>();

export function stockOf(list: WordList): Stock {
  let stock = stocks.get(list);
  if (!stock) {
    stock = arrange(list.entries);
    stocks.set(list, stock);
  }
  return stock;
}

function arrange(entries: readonly WordEntry[]): Stock {
  const measured = entries.map((entry) => {
    const letters = lettersOf(entry.text);
    return { entry, spelling: letters.join(''), length: letters.length };
  });
  const usable = measured.filter(({ length }) => length >= MIN_WORD_LENGTH).sort((a, b) => a.length - b.length);

  const byCategory = new Map<string, Measured[]>();
  for (const word of usable) {
    const { category } = word.entry;
    if (category === null) continue;
    const words = byCategory.get(category) ?? [];
    words.push(word);
    byCategory.set(category, words);
  }
  return {
    all: shelve(usable),
    categories: [...byCategory.values()].filter((words) => words.length >= MIN_CATEGORY_SIZE).map(shelve),
    tooShort: measured.filter(({ length }) => length < MIN_WORD_LENGTH).map(({ entry }) => entry),
  };
}

function shelve(sorted: Measured[]): Shelf {
  // "ice cream" and "icecream" are one word in a grid.
  const spellings = new Set<string>();
  const words = sorted.filter(({ spelling }) => !spellings.has(spelling) && spellings.add(spelling));
  return {
    entries: words.map(({ entry }) => entry),
    fitting: range(MAX_SIZE + 1).map((size) => words.findLastIndex(({ length }) => length <= size) + 1),
  };
}
