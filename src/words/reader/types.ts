import type { Phrase } from '../../kit/message';

/** Where one entry of a file ends and the next begins. */
export type Split = 'lines' | 'whitespace' | 'commas';

/** What the sender says of a file. The rest is worked out. */
export interface Layout {
  split?: Split;
  /** A heading, or a number from 0. */
  column?: string;
  /** A heading, a number from 0, or `none`. */
  clueColumn?: string;
}

export interface NewWordListEntry {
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
  text: string;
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

export interface Reading {
  entries: WordListEntry[];
  /** The encoding and the layout, in words. */
  readAs: string;
  /** The first 1,000 at most. */
  skipped: SkippedLine[];
  skippedCount: number;
  columns: string[];
  /** The first 1,000 at most. */
  doubtful: DoubtfulEntry[];
}

export interface ReadOptions extends Layout {
  language: string;
  /** False if `language` is only the default, and so says nothing of which column is wanted. */
  isLanguageChosen: boolean;
}

export interface Line {
  line: number;
  text: string;
}

/** A piece of the input that may become an entry, unless it already has a reason to be skipped. */
export interface Candidate extends Line {
  clue?: string;
  category?: string;
  skip?: Phrase;
  /** Why it should be looked at if it is kept. */
  doubt?: Phrase;
}

export interface Skipped extends Line {
  reason: Phrase;
}

/** The input cut into pieces, in any order. */
export interface Pieces {
  candidates: Candidate[];
  /** The facts that make up `readAs`. */
  description: Phrase[];
  columns?: string[];
}

export interface Row extends Line {
  /** Trimmed and unquoted, without empty ones at the end. */
  cells: string[];
  /** The number of cells, counting the empty ones at the end. */
  width?: number;
  /** The heading that it stands under. */
  category?: string;
  /** Set if the file's format marks the row as a header or as prose, as Markdown and JSON do. */
  role?: 'header' | 'prose';
}

/** Lines cut into cells. */
export interface Grid {
  rows: Row[];
  /**
   * What the way of cutting implies. `commas` may be columns, but also punctuation or a run of entries; `columns` are
   * certainly columns; `notes` are an entry and a remark on it; `categories` are an entry and its category.
   */
  kind: 'commas' | 'columns' | 'notes' | 'categories';
  /** How it was cut, for `readAs`. Empty for a sheet, which needed no cutting. */
  description: Phrase[];
  /** Set if cut at a separator, so that a clue which was cut at its own punctuation can be joined again. */
  separator?: string;
}
