import { mention } from '../../kit/message';

export type Mark = 'X' | 'O';

/** Boards are kept as strings, a character a square. This one stands for a square with nothing in it. */
export const EMPTY = '.';

export interface TurnOrder {
  /** The seat that plays X in this round. */
  xSeat: number;
  toMove: Mark;
}

/** X always opens. */
export function openingTurnOrder(first: number): TurnOrder {
  return { xSeat: first, toMove: 'X' };
}

export function otherMark(mark: Mark): Mark {
  return mark === 'X' ? 'O' : 'X';
}

export function seatToMove({ xSeat, toMove }: TurnOrder): number {
  return toMove === 'X' ? xSeat : 1 - xSeat;
}

/** Stands for the player of a mark in a message. */
export function playerOf(mark: Mark, { xSeat }: TurnOrder): string {
  return mention(seatToMove({ xSeat, toMove: mark }), mark);
}

export function marksBySeat({ xSeat }: TurnOrder): Mark[] {
  return xSeat === 0 ? ['X', 'O'] : ['O', 'X'];
}

export function markIn(square: string): Mark | null {
  return square === 'X' || square === 'O' ? square : null;
}

export function withSquare(squares: string, index: number, square: string): string {
  return squares.slice(0, index) + square + squares.slice(index + 1);
}
