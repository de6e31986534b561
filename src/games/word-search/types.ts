import type { Cell } from '../../kit/grid';
import type { GameTypes } from '../../kit/rules';
import type { RudeExtent, WritingDirection } from '../../kit/vocabulary';

/** The way a word reads. `forward` is to the next column, and `up-forward` climbs towards it. */
export type WordSearchDirection =
  'forward' | 'backward' | 'up' | 'down' | 'up-forward' | 'up-backward' | 'down-forward' | 'down-backward';

/**
 * One row of a grid: up to 20 letters, which may have spaces between them.
 * @minLength 1
 * @maxLength 80
 */
export type WordSearchRow = string;

/**
 * A word or phrase of two letters or more.
 * @minLength 1
 * @maxLength 80
 */
export type WordSearchEntry = string;

export interface WordSearchRequest {
  /**
   * The width and height of the grid. By default 9, or with `allWords` the smallest that is found to hold the list.
   * @isInt
   * @minimum 6
   * @maximum 20
   */
  size?: number;
  /**
   * The id of the word list to draw from. By default `everything`, which gives each grid a theme.
   * @minLength 1
   * @maxLength 100
   */
  wordList?: string;
  /**
   * Exactly how many words to hide. By default 12, or as many as the list or the size allows.
   * @isInt
   * @minimum 1
   * @maximum 100
   */
  wordCount?: number;
  /** Whether to hide the whole list. If that cannot be done, the refusal names the `misfits`. By default false. */
  allWords?: boolean;
  /** Whether words may be hidden on a slant. By default true. */
  diagonals?: boolean;
  /** With false, words read only `forward`, `down` and, with `diagonals`, `down-forward`. By default true. */
  backwards?: boolean;
  /**
   * Whether to show each word's clue, where its list has one. By default false. A clue's own word is blanked: with three
   * letters also at the start of a longer word, and with four or more anywhere.
   */
  clues?: boolean;
  /** Whether to show the words to look for, which must then be given as `from` and `to`. By default false. */
  showWords?: boolean;
  /** A ready-made puzzle, in place of a generated one. */
  preset?: 'classic';
  /**
   * A grid of your own, as rows of equal length. Needs `words`.
   * @maxItems 20
   */
  grid?: WordSearchRow[];
  /**
   * The words to find in `grid`.
   * @maxItems 100
   */
  words?: WordSearchEntry[];
  /**
   * The language of `grid`, as a tag such as `fr` or `en-GB`. By default `en`. A word list has its own.
   * @minLength 1
   * @maxLength 35
   */
  language?: string;
}

export interface WordSearchOptions {
  /**
   * The width and height of the grid; the longer of the two, if a given grid is not square.
   * @isInt
   * @minimum 2
   * @maximum 20
   */
  size: number;
  /** The id of the word list; null for a preset, a given grid, and a challenge's list that you may not read. */
  wordList: string | null;
  /**
   * How many words are listed.
   * @isInt
   * @minimum 1
   */
  wordCount: number;
  /** Whether the whole list was asked for. */
  allWords: boolean;
  /** Whether words may be hidden on a slant. */
  diagonals: boolean;
  /** Whether words may read backwards or upwards. */
  backwards: boolean;
  /** Whether clues are shown. */
  clues: boolean;
  /** Whether the words to look for are shown. */
  showWords: boolean;
  /** The ready-made puzzle, if this is one. */
  preset: 'classic' | null;
  /** The language of the grid. */
  language: string;
}

export interface WordSearchListedWord {
  /** In lower case. Null until it is found or the game is over, unless `showWords` is on. */
  word: string | null;
  /** The word with its capitals. Null whenever `word` is. */
  written: string | null;
  /**
   * How many squares it takes.
   * @isInt
   * @minimum 2
   */
  length: number;
  /** Its clue, with `___` wherever that held the word. Null without `clues`, or if the list gives none. */
  clue: string | null;
  /** Whether it has been found. */
  found: boolean;
}

export interface WordSearchFind {
  /** The word that was found. */
  word: string;
  direction: WordSearchDirection;
  /** The square of its first letter. */
  from: Cell;
  /** The square of its last letter. */
  to: Cell;
  /** False for a dictionary word that is not one of those to find. */
  listed: boolean;
}

export interface WordSearchView {
  /** The rows from the top, in lower case. In a script such as Hindi's a square may take several characters. */
  grid: string[];
  /** The same rows, each as an array of its squares. */
  cells: string[][];
  /** The language of the grid and the words. */
  language: string;
  /** In `rtl`, column 0 is drawn on the right. */
  direction: WritingDirection;
  /** The words to find. */
  words: WordSearchListedWord[];
  /** What has been found, oldest first. */
  found: WordSearchFind[];
  /** Where the listed words that were not found lie. Null until the game is over. */
  unfound: WordSearchFind[] | null;
  /**
   * How many words have been found, listed or not.
   * @isInt
   * @minimum 0
   */
  wordsFound: number;
  /**
   * How many guesses were wrong.
   * @isInt
   * @minimum 0
   */
  wrongGuesses: number;
  /** The theme of the words, if they have one. */
  category: string | null;
}

/** Either `word`, or both `from` and `to`. */
export interface WordSearchMove {
  /**
   * A word in the grid. Case, accents, spaces and punctuation do not matter, and a language's plain spellings count,
   * such as `baer` for `bär`. `show-puzzle` only shows the game.
   * @minLength 1
   * @maxLength 80
   */
  word?: string;
  /** The square of the word's first letter. A word may also be marked from its last. */
  from?: Cell;
  /** The square at the word's other end. */
  to?: Cell;
  /** For a line drawn by hand: one that is a square too long or short for a listed word means that word. By default false. */
  allowSlip?: boolean;
}

export interface WordSearchResult {
  /** The word found; after a wrong guess, what was guessed. */
  word: string;
  /** False after a wrong guess. */
  found: boolean;
  /** The way it reads; null after a wrong guess. */
  direction: WordSearchDirection | null;
  /** The square of its first letter; null after a wrong guess. */
  from: Cell | null;
  /** The square of its last letter; null after a wrong guess. */
  to: Cell | null;
  /** Whether it is one of the words to find. */
  listed: boolean;
}

export interface WordSearchPuzzle {
  grid: string[];
  words: string[];
  /** By word. Set if any has capitals. */
  written?: string[];
  language: string;
  category: string | null;
}

export interface GeneratedSetup {
  source: 'list';
  /** Null for the default, which with `allWords` is the smallest that is found. */
  size: number | null;
  wordList: string;
  /** Null for as many as are allowed, up to the default. */
  wordCount: number | null;
  allWords: boolean;
  diagonals: boolean;
  backwards: boolean;
  showWords: boolean;
  clues: boolean;
  /** Null unless the client named one. */
  language: string | null;
  /** The rude words that decide where the words lie. Filler avoids all of them either way. */
  placedAround: RudeExtent;
}

export interface GivenSetup {
  source: 'classic' | 'grid';
  puzzle: WordSearchPuzzle;
  showWords: boolean;
  clues: boolean;
}

export type WordSearchSetup = GeneratedSetup | GivenSetup;

export interface WordSearchState extends WordSearchPuzzle {
  /** By word, as they are shown. Empty without the option. */
  clues: (string | null)[];
  backwards: boolean;
  showWords: boolean;
  found: WordSearchFind[];
  wrongGuesses: number;
  /** The latest wrong guesses, as base letters. */
  missed: string[];
}

export interface WordSearchTypes extends GameTypes {
  kind: 'word-search';
  request: WordSearchRequest;
  setup: WordSearchSetup;
  options: WordSearchOptions;
  state: WordSearchState;
  view: WordSearchView;
  move: WordSearchMove;
  result: WordSearchResult;
}
