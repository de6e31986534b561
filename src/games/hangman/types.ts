import type { GameTypes } from '../rules';

export interface HangmanRequest {
  /**
   * The id of the word list to draw from. By default, the server's own.
   * @minLength 1
   * @maxLength 100
   */
  wordList?: string;
  /**
   * A word or phrase of your own for someone else to guess, in place of `wordList`. Later rounds use the default list.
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
}

export interface HangmanOptions {
  /** The word list of this round: an id, `default` for the server's own, or null for a given word. */
  wordList: string | null;
  /** The language whose alphabet is guessed from. */
  language: string;
  /**
   * How many words a series has; null for a streak.
   * @isInt
   */
  rounds: number | null;
}

export interface HangmanView {
  /** The answer, with `_` for each letter that is still hidden. */
  puzzle: string;
  /** Every letter guessed, right or wrong, in alphabetical order. */
  guessed: string[];
  /** The wrong guesses, in alphabetical order. */
  wrong: string[];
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
   * How many rounds follow this one in its series; null without `rounds`.
   * @isInt
   * @minimum 0
   */
  roundsLeft: number | null;
  /** Null until the round is over. */
  answer: string | null;
}

export interface HangmanMove {
  /**
   * One letter, in either case.
   * @minLength 1
   * @maxLength 80
   */
  letter: string;
}

export interface HangmanResult {
  /** The letter of the alphabet that the guess counted as: `e` for `É` in English. */
  letter: string;
  /** Whether the answer has it. */
  correct: boolean;
  /**
   * In how many places.
   * @isInt
   * @minimum 0
   */
  count: number;
}

export interface HangmanSetup {
  wordList: string;
  /** The answer of round 1, if the client gave one. */
  word: string | null;
  /** Null unless the client named one. */
  language: string | null;
  rounds: number | null;
}

/** A place in a shuffled word list. The key stands for the whole order. */
export interface HangmanDeck {
  key: string;
  position: number;
}

export interface HangmanState {
  answer: string;
  language: string;
  category: string | null;
  /** Letters of the alphabet, in the order of guessing. */
  guessed: string[];
  /** The streak as this round began. */
  solvedBefore: number;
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
