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

/** The input cut into pieces, in any order. */
export interface Pieces {
  candidates: Candidate[];
  /** The facts that make up `readAs`. */
  description: Phrase[];
  columns?: string[];
}

export function joined(first: Partial<Pieces>, second: Pieces): Pieces {
  const description = [...(first.description ?? []), ...second.description];
  return { ...first, ...second, candidates: [...(first.candidates ?? []), ...second.candidates], description };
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
