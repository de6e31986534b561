import type { Cell } from '../../kit/grid';
import type { GameTypes } from '../../kit/rules';

/**
 * A tile's number, or 0 for the gap.
 * @isInt
 * @minimum 0
 * @maximum 35
 */
export type SlidingPuzzleTile = number;

/**
 * One row of tiles, from left to right.
 * @minItems 3
 * @maxItems 6
 */
export type SlidingPuzzleRow = SlidingPuzzleTile[];

export interface SlidingPuzzleRequest {
  /** `easy` is 4×4 (the default), `medium` 5×5 and `hard` 6×6. Not together with `board`. */
  difficulty?: 'easy' | 'medium' | 'hard';
  /**
   * A puzzle of your own, as rows: a square from 3×3 to 6×6 that can be solved, with 0 for the gap.
   * @minItems 3
   * @maxItems 6
   */
  board?: SlidingPuzzleRow[];
}

export interface SlidingPuzzleOptions {
  /** Null where a board was given. */
  difficulty: 'easy' | 'medium' | 'hard' | null;
  /** The board that was given, as it stood at the start; null for a shuffled one. */
  board: SlidingPuzzleRow[] | null;
}

export interface SlidingPuzzleMove {
  /**
   * The number on the tile to slide. It must be beside, above or below the gap.
   * @isInt
   * @minimum 1
   * @maximum 35
   */
  tile: number;
}

export interface SlidingPuzzleResult {
  /** Where the tile was. */
  from: Cell;
  /** Where the tile is now. */
  to: Cell;
}

export interface SlidingPuzzleView {
  /** The rows of tiles; 0 is the gap. Solved, they count up from 1, with the gap last. */
  board: SlidingPuzzleRow[];
  /**
   * The number of rows, and of columns.
   * @isInt
   * @minimum 3
   * @maximum 6
   */
  size: number;
  /**
   * Tiles slid so far.
   * @isInt
   * @minimum 0
   */
  turns: number;
}

export type SlidingPuzzleSetup =
  { difficulty: 'easy' | 'medium' | 'hard'; board: null } | { difficulty: null; board: number[][] };

export interface SlidingPuzzleState {
  size: number;
  /** Row by row; 0 is the gap. */
  tiles: number[];
  turns: number;
}

export interface SlidingPuzzlePlan {
  /** The tiles to slide, in order. Undoing them from the solved board gives every position on the way. */
  slides: number[];
}

export interface SlidingPuzzleTypes extends GameTypes {
  kind: 'sliding-puzzle';
  request: SlidingPuzzleRequest;
  setup: SlidingPuzzleSetup;
  options: SlidingPuzzleOptions;
  state: SlidingPuzzleState;
  view: SlidingPuzzleView;
  move: SlidingPuzzleMove;
  result: SlidingPuzzleResult;
  plan: SlidingPuzzlePlan;
}
