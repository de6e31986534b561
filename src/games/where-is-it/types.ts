import type { Cell } from '../../kit/grid';
import type { GameTypes } from '../../kit/rules';

export interface WhereIsItRequest {
  /**
   * The number of rows, and of columns. The default is 8.
   * @isInt
   * @minimum 4
   * @maximum 12
   */
  size?: number;
}

export interface WhereIsItOptions {
  /**
   * The number of rows, and of columns.
   * @isInt
   * @minimum 4
   * @maximum 12
   */
  size: number;
}

/** The square to look in. */
export interface WhereIsItMove {
  /**
   * From 0 at the top to `size` − 1.
   * @isInt
   * @minimum 0
   * @maximum 11
   */
  row: number;
  /**
   * From 0 at the left to `size` − 1.
   * @isInt
   * @minimum 0
   * @maximum 11
   */
  col: number;
}

export interface WhereIsItResult {
  /** The first that applies: red is the hot square, orange touches it, yellow shares its row or column; else black. */
  color: 'red' | 'orange' | 'yellow' | 'black';
}

export interface WhereIsItView {
  /** The rows of squares: the colour of each one that was guessed, and null for the rest. */
  board: ('red' | 'orange' | 'yellow' | 'black' | null)[][];
  /**
   * The number of rows, and of columns.
   * @isInt
   * @minimum 4
   * @maximum 12
   */
  size: number;
  /**
   * Guesses so far.
   * @isInt
   * @minimum 0
   */
  turns: number;
  /** Where it was hidden; null until the game is over. */
  hotSquare: Cell | null;
}

/** Squares are numbered row by row, from 0. */
export interface WhereIsItState {
  size: number;
  hotSquare: number;
  guessed: number[];
}

export interface WhereIsItTypes extends GameTypes {
  kind: 'where-is-it';
  request: WhereIsItRequest;
  setup: WhereIsItOptions;
  options: WhereIsItOptions;
  state: WhereIsItState;
  view: WhereIsItView;
  move: WhereIsItMove;
  result: WhereIsItResult;
}
