import type { Cell } from '../../kit/grid';
import type { GameTypes } from '../../kit/rules';
import type { TurnOrder } from '../tic-tac-toe/marks';

/** The square to put your mark in, counted across the whole 9×9 board. */
export interface UltimateTicTacToeMove {
  /**
   * From 0 at the top.
   * @isInt
   * @minimum 0
   * @maximum 8
   */
  row: number;
  /**
   * From 0 at the left.
   * @isInt
   * @minimum 0
   * @maximum 8
   */
  col: number;
}

export interface UltimateTicTacToeResult {
  /** The mark that was placed. */
  mark: 'X' | 'O';
}

export interface UltimateTicTacToeView {
  /** Nine rows of nine squares; null is an empty one. */
  board: ('X' | 'O' | null)[][];
  /** Three rows of three small boards: who won each, `draw` if it filled up, or null while it is open. */
  smallBoards: ('X' | 'O' | 'draw' | null)[][];
  /** The small board that the next mark must go in; null if any open one will do, or the game is over. */
  activeBoard: Cell | null;
  /** Each seat's mark. X moves first, and the seats swap marks each round. */
  marks: ('X' | 'O')[];
  /** The three small boards that won the game, if any. */
  winningLine: Cell[] | null;
}

export interface UltimateTicTacToeState extends TurnOrder {
  /** The nine small boards, row by row, each as nine characters: `X`, `O` or `.`. */
  boards: string[];
  /** A character for each small board: its winner, `=` if drawn, or `.` while open. */
  bigBoard: string;
  /** An index into `boards`; null where the choice is free. */
  activeBoard: number | null;
}

export interface UltimateTicTacToeTypes extends GameTypes {
  kind: 'ultimate-tic-tac-toe';
  request: object;
  setup: object;
  options: object;
  state: UltimateTicTacToeState;
  view: UltimateTicTacToeView;
  move: UltimateTicTacToeMove;
  result: UltimateTicTacToeResult;
}
