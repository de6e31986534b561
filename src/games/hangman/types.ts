import type { GameTypes } from '../../kit/rules';
import type { WritingDirection } from '../../kit/vocabulary';

export interface HangmanRequest {
  /**
   * The id of the word list to draw from. By default, the server's own.
   * @minLength 1
   * @maxLength 100
   */
  wordList?: string;
  /**
   * A word or phrase of your own for someone else to guess, in place of `wordList`. Later rounds use the
   * default list, but a challenge ends with it.
   * @minLength 1
   * @maxLength 80
   */
  word?: string;
  /**
   * The language of `word`, as a tag such as `fr` or `en-GB`. By default `en`. A word list has its own.
   * @minLength 1
   * @maxLength 35
   */
  language?: string;
  /**
   * Makes a series of so many different words, which a loss does not end. Its score is the number solved. It is ranked
   * only in a challenge. By default a series is a streak, and goes on until a loss.
   * @isInt
   * @minimum 1
   * @maximum 100
   */
  rounds?: number;
  /** Whether to show each answer's clue, where its list has one. Ranked only in a challenge. By default false. */
  clues?: boolean;
}

export interface HangmanOptions {
  /** The word list of this round: an id, `default` for the server's own, or null for a given word
   * and for a challenge's list that you may not read. */
  wordList: string | null;
  /** The language whose alphabet is guessed from. */
  language: string;
  /**
   * How many words a series has; null for a streak.
   * @isInt
   */
  rounds: number | null;
  /** Whether clues are shown. */
  clues: boolean;
}

export interface HangmanView {
  /** The answer, with `_` for each letter that is still hidden. */
  puzzle: string;
  /** In `rtl`, the puzzle's first letter is drawn on the right. */
  direction: WritingDirection;
  /** Every letter guessed, right or wrong, in alphabetical order. */
  guessed: string[];
  /** The wrong letters, in alphabetical order. */
  wrong: string[];
  /** The wrong guesses at the whole answer, oldest first. */
  wrongWords: string[];
  /**
   * How many more wrong guesses lose the round.
   * @isInt
   * @minimum 0
   * @maximum 6
   */
  guessesLeft: number;
  /** The gallows as lines of text, for a fixed-width font. */
  gallows: string;
  /** What kind of thing the answer is, if its list says. */
  category: string | null;
  /** The answer's clue, with `___` wherever it held the answer. Null without `clues`, or if the list gives none. */
  clue: string | null;
  /**
   * How many entries the word list has; null for a given word.
   * @isInt
   * @minimum 1
   */
  wordCount: number | null;
  /**
   * Rounds solved in this series, this one included once it is won.
   * @isInt
   * @minimum 0
   */
  streak: number;
  /**
   * Which word of its series this is: the 2 of "Word 2 of 6", where `options.rounds` is the 6. Null without `rounds`.
   * @isInt
   * @minimum 1
   */
  wordNumber: number | null;
  /**
   * How many rounds follow this one in its series; null without `rounds`.
   * @isInt
   * @minimum 0
   */
  roundsLeft: number | null;
  /** In lower case. Null until the round is over. */
  answer: string | null;
  /** The answer with its capitals. Null until the round is over. */
  written: string | null;
}

/** Either `letter` or `word`. */
export interface HangmanGuess {
  /**
   * One letter, in either case.
   * @minLength 1
   * @maxLength 80
   */
  letter?: string;
  /**
   * The whole answer: right wins, and wrong costs one piece. Case, spaces and punctuation do not matter, and a
   * language's plain spellings count, such as `baer` for `bär`.
   * @minLength 1
   * @maxLength 200
   */
  word?: string;
}

export interface HangmanMove {
  /**
   * One letter, in either case. Empty beside `word`.
   * @maxLength 80
   */
  letter: string;
  /** Only in a guess at the whole answer. */
  word?: string;
}

export interface HangmanResult {
  /** The letter of the alphabet that the guess counted as: `e` for `É` in English. Empty beside `word`. */
  letter: string;
  /** Only after a guess at the whole answer: the answer if it was right, and otherwise the guess. */
  word?: string;
  /** Whether the answer has the letter, or is the word. */
  correct: boolean;
  /**
   * How many places have the letter, or how many the word uncovered.
   * @isInt
   * @minimum 0
   */
  count: number;
}

export interface HangmanSetup {
  wordList: string;
  /** The answer of round 1, if the client gave one. */
  word: string | null;
  /** Set if that has capitals. */
  written?: string;
  /** Null unless the client named one. */
  language: string | null;
  rounds: number | null;
  clues: boolean;
  /** Where a daily puzzle begins, in the deck that runs on from day to day. */
  dailyDeck: HangmanDeck | null;
}

/** A place in a shuffled word list. The key stands for the whole order. */
export interface HangmanDeck {
  key: string;
  position: number;
  /** Whether the order changes each time that the list is used up. */
  reshuffles?: boolean;
}

export interface HangmanState {
  answer: string;
  /** Set if the answer has capitals. */
  written?: string;
  language: string;
  category: string | null;
  /** As it is shown. */
  clue: string | null;
  /** Letters of the alphabet, in the order of guessing. */
  guessed: string[];
  wrongWords: string[];
  /** Whether the round was won by naming the answer. */
  guessedWhole: boolean;
  /** The streak as this round began. */
  solvedBefore: number;
  /** Counts from 1 in each series. Null in a streak. */
  wordNumber: number | null;
  /** After this one. Null in a streak. */
  roundsLeft: number | null;
  /** Null for a given word, as is `deck`. */
  wordCount: number | null;
  deck: HangmanDeck | null;
}

export interface HangmanTypes extends GameTypes {
  kind: 'hangman';
  request: HangmanRequest;
  setup: HangmanSetup;
  options: HangmanOptions;
  state: HangmanState;
  view: HangmanView;
  move: HangmanMove;
  result: HangmanResult;
}
