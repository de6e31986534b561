import { range } from '../../kit/arrays';
import { lettersOf } from '../../kit/letters';
import type { WordEntry, WordList } from '../../kit/vocabulary';
import { MAX_SIZE, MIN_WORD_LENGTH } from './lines';

/** Entries from the shortest to the longest, so that those which fit a grid come first. */
export interface WordPool {
  entries: WordEntry[];
  /** By grid size: how many of the entries are short enough. */
  fitting: number[];
}

/** A word list, sorted and grouped once so that a deal need not read all of it. */
export interface WordIndex {
  all: WordPool;
  categories: WordPool[];
  /** Entries of one letter. */
  tooShort: WordEntry[];
}

interface Measured {
  entry: WordEntry;
  spelling: string;
  length: number;
}

const MIN_CATEGORY_SIZE = 12;

const indexes = new WeakMap<WordList, WordIndex>();

export function wordIndexOf(list: WordList): WordIndex {
  let index = indexes.get(list);
  if (!index) {
    index = buildIndex(list.entries);
    indexes.set(list, index);
  }
  return index;
}

function buildIndex(entries: readonly WordEntry[]): WordIndex {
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
    all: poolOf(usable),
    categories: [...byCategory.values()].filter((words) => words.length >= MIN_CATEGORY_SIZE).map(poolOf),
    tooShort: measured.filter(({ length }) => length < MIN_WORD_LENGTH).map(({ entry }) => entry),
  };
}

function poolOf(sorted: Measured[]): WordPool {
  // "ice cream" and "icecream" are one word in a grid.
  const spellings = new Set<string>();
  const words = sorted.filter(({ spelling }) => !spellings.has(spelling) && spellings.add(spelling));
  return {
    entries: words.map(({ entry }) => entry),
    fitting: range(MAX_SIZE + 1).map((size) => words.findLastIndex(({ length }) => length <= size) + 1),
  };
}
