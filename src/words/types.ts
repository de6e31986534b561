import type { Page } from '../paging';
import type { SkippedLine } from './reader';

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

/** A new list, and how it was read. Its words are not shown again. */
export interface CreatedWordList extends WordListSummary {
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
}
