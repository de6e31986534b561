import type { Cell } from '../../kit/grid';
import type { GameTypes } from '../../kit/rules';
import type { TurnOrder } from './marks';

/** The square to put your mark in. */
export interface TicTacToeMove {
  /**
   * From 0 at the top.
   * @isInt
   * @minimum 0
   * @maximum 2
   */
  row: number;
  /**
   * From 0 at the left.
   * @isInt
   * @minimum 0
   * @maximum 2
   */
  col: number;
}

export interface TicTacToeResult {
  /** The mark that was placed. */
  mark: 'X' | 'O';
}

export interface TicTacToeView {
  /** Three rows of three squares; null is an empty one. */
  board: ('X' | 'O' | null)[][];
  /** Each seat's mark. X moves first, and the seats swap marks each round. */
  marks: ('X' | 'O')[];
  /** The three squares that won the game, if any. */
  winningLine: Cell[] | null;
}

export interface TicTacToeState extends TurnOrder {
  /** Nine characters, row by row: `X`, `O` or `.`. */
  squares: string;
}

export interface TicTacToeTypes extends GameTypes {
  kind: 'tic-tac-toe';
  request: object;
  setup: object;
  options: object;
  state: TicTacToeState;
  view: TicTacToeView;
  move: TicTacToeMove;
  result: TicTacToeResult;
}
