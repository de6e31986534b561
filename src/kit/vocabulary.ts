/** Stands for the server's default hangman list, whichever that is when a round is dealt. */
export const DEFAULT_LIST = 'default';

/** The way in which a language is written: left to right, or right to left. */
export type WritingDirection = 'ltr' | 'rtl';

export interface Word {
  /** Lower case and composed (NFC), with at least one letter. */
  text: string;
  /** Set if it was written with capitals. */
  written?: string;
}

export interface WordEntry extends Word {
  category: string | null;
  /** Free text in any script. It may hold the entry's own text, so a game blanks that before showing it. */
  clue?: string;
}

/** Never changes, and is the same object from one deal to the next, so it can be the key of a cache. */
export interface WordList {
  id: string;
  name: string;
  /** A BCP 47 tag. */
  language: string;
  /** Whether games dealt from it may be ranked: true of the built-in lists and the server's own. */
  standard: boolean;
  entries: readonly WordEntry[];
}

export type RudeExtent = 'worst' | 'all';

export interface Dictionary {
  /** Whether a lower-case word is a real one, and fit for children. */
  has(word: string, language: string): boolean;
  /** What filler letters must not help to spell, in lower case. The `worst` of them are a list that never changes. */
  rudeWords(language: string, extent?: RudeExtent): readonly string[];
}
