import type { Page } from '../common/paging';

export interface NewWordListEntry {
  /** Its capitals are kept, as `written`. */
  text: string;
  /** Free text in any script, of up to 300 characters. */
  clue?: string | null;
  category?: string | null;
}

export interface WordListEntry {
  /**
   * Its line in the file, or its position in a JSON array or a stored list, counting from 1.
   * @isInt
   */
  line: number;
  /** In lower case. */
  text: string;
  /** With the capitals that it was written with. */
  written: string;
  clue: string | null;
  category: string | null;
}

/** An entry that was kept, but should be looked at. */
export interface DoubtfulEntry {
  /**
   * The entry's `line`.
   * @isInt
   */
  line: number;
  /** The entry's `text`. */
  text: string;
  reason: string;
}

/** Something in a word list that did not become an entry. */
export interface SkippedLine {
  /**
   * Its line in the file, or its position in a JSON array, counting from 1.
   * @isInt
   */
  line: number;
  /** What was there, cut to 100 characters. */
  text: string;
  /** Why it was left out. */
  reason: string;
}

export interface WordListSummary {
  /** Send it as a game's `wordList`. */
  id: string;
  name: string;
  language: string;
  /**
   * How many entries it has.
   * @isInt
   */
  count: number;
}

export interface WordListDetails extends WordListSummary {
  /**
   * How many of its entries have a clue.
   * @isInt
   */
  clueCount: number;
}

export interface WordListPage extends Page<WordListSummary> {}

export interface WordListEntryPage extends Page<WordListEntry> {}

/** How a list was read. */
export interface ReadingReport {
  /** The first five entries. */
  sample: string[];
  /** Such as "Windows-1252, one entry a line". */
  readAs: string;
  /** What was left out, and why: the first 1,000. */
  skipped: SkippedLine[];
  /**
   * How many were left out in all.
   * @isInt
   */
  skippedCount: number;
  /** The first 1,000. */
  entries: WordListEntry[];
  /** Each column's heading, or else its first cell. Empty for a plain list. */
  columns: string[];
  /** What was kept, but is unlike the rest: the first 1,000. */
  doubtful: DoubtfulEntry[];
}

export type Reading = Omit<ReadingReport, 'sample'>;

/** A new list, and how it was read. */
export interface CreatedWordList extends WordListSummary, ReadingReport {
  /** Shown only now. As bearer token, it reads the list's entries and deletes it. */
  ownerToken: string;
}

/** How a file would be read. Nothing has been stored. */
export interface WordListPreview extends ReadingReport {
  name: string;
  language: string;
  /**
   * How many entries it has.
   * @isInt
   */
  count: number;
}
