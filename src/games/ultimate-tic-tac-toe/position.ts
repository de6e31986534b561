import { at } from '../../kit/arrays';
import { indexOf } from '../../kit/grid';
import type { Mark } from '../tic-tac-toe/marks';
import { ALL_NINE, completionsOf, hasBit, membersOf } from './masks';
import { PLACES, type Place } from './places';
import type { UltimateTicTacToeView } from './types';

/** 0 is the player who asked for advice, and 1 their rival. */
export type Side = 0 | 1;

/** A move is a number, so that a search need not make an object for each. */
export function moveAt(board: number, square: number): number {
  return (board << 4) | square;
}

export function placeOfMove(move: number): Place {
  return { board: move >> 4, square: move & 15 };
}

function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** The rules again, on bit masks and changed in place: a search plays far too many moves to copy the state for each. */
export class Position {
  toMove: Side = 0;
  /** Whether the last move won the game. */
  isWon = false;
  /** The boards that the next mark may go in: none once the game is over. */
  playable = 0;
  private open = 0;
  /** The squares held, at 2 × board + side. */
  private readonly squares = new Uint16Array(18);
  /** The boards won, by side. */
  private readonly boards = new Uint16Array(2);

  static of({ board, smallBoards, activeBoard }: UltimateTicTacToeView, toMove: Mark): Position {
    const position = new Position();
    const sideOf = (mark: Mark) => (mark === toMove ? 0 : 1);
    board.flat().forEach((mark, index) => {
      const place = at(PLACES, index);
      if (mark) position.addSquare(sideOf(mark), place.board, place.square);
    });
    smallBoards.flat().forEach((standing, index) => {
      if (standing === null) position.open |= 1 << index;
      else if (standing !== 'draw') position.addBoard(sideOf(standing), index);
    });
    position.playable = activeBoard ? 1 << indexOf(activeBoard, 3) : position.open;
    return position;
  }

  copyFrom(other: Position): this {
    this.toMove = other.toMove;
    this.isWon = other.isWon;
    this.playable = other.playable;
    this.open = other.open;
    this.squares.set(other.squares);
    this.boards.set(other.boards);
    return this;
  }

  after(move: number): Position {
    const next = new Position().copyFrom(this);
    next.play(move);
    return next;
  }

  freeSquares(board: number): number {
    return ALL_NINE & ~(this.squaresHeld(0, board) | this.squaresHeld(1, board));
  }

  /** The squares with which a side would win an open board. */
  takingSquares(side: Side, board: number): number {
    return completionsOf(this.squaresHeld(side, board)) & this.freeSquares(board);
  }

  /** The open boards with which a side would win the game. */
  decidingBoards(side: Side): number {
    return completionsOf(this.boards[side] ?? 0) & this.open;
  }

  moves(): number[] {
    const moves = [];
    for (const board of membersOf(this.playable)) {
      for (const square of membersOf(this.freeSquares(board))) moves.push(moveAt(board, square));
    }
    return moves;
  }

  takesBoard(move: number): boolean {
    const { board, square } = placeOfMove(move);
    return hasBit(this.takingSquares(this.toMove, board), square);
  }

  canWinAtOnce(): boolean {
    const boards = this.decidingBoards(this.toMove) & this.playable;
    return boards !== 0 && membersOf(boards).some((board) => this.takingSquares(this.toMove, board) !== 0);
  }

  play(move: number): void {
    const { board, square } = placeOfMove(move);
    const takesBoard = this.takesBoard(move);
    this.addSquare(this.toMove, board, square);
    if (takesBoard) {
      this.isWon = hasBit(this.decidingBoards(this.toMove), board);
      this.addBoard(this.toMove, board);
    }
    if (takesBoard || this.freeSquares(board) === 0) this.open &= ~(1 << board);

    if (this.isWon) this.playable = 0;
    else this.playable = hasBit(this.open, square) ? 1 << square : this.open;
    this.toMove = otherSide(this.toMove);
  }

  private squaresHeld(side: Side, board: number): number {
    return this.squares[2 * board + side] ?? 0;
  }

  private addSquare(side: Side, board: number, square: number): void {
    this.squares[2 * board + side] = this.squaresHeld(side, board) | (1 << square);
  }

  private addBoard(side: Side, board: number): void {
    this.boards[side] = (this.boards[side] ?? 0) | (1 << board);
  }
}
