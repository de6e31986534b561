import type { Page } from '../common/paging';
import type { DoubtfulEntry, SkippedLine, WordListEntry } from './reader';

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
