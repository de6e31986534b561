import type { WordEntry } from '../../games/vocabulary';

/** Where one entry of a file ends and the next begins. */
export type Split = 'lines' | 'whitespace' | 'commas';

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

export interface Reading {
  entries: WordEntry[];
  /** The encoding and the layout, in words. */
  readAs: string;
  /** The first 1,000 at most. */
  skipped: SkippedLine[];
  skippedCount: number;
}

/** A piece of the input that may become an entry, unless it already has a reason to be skipped. */
export interface Candidate extends Line {
  category?: string;
  skip?: string;
}

/** The input cut into pieces. */
export interface SplitText {
  candidates: Candidate[];
  description: string;
}

export interface Line {
  line: number;
  text: string;
}

export interface Row extends Line {
  /** Trimmed and unquoted, without empty ones at the end. */
  cells: string[];
}
