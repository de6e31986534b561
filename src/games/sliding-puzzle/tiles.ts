import { at, range } from '../../kit/arrays';
import { cellAt } from '../../kit/grid';
import { phrase, type Phrase } from '../../kit/message';
import type { Random } from '../../kit/random';
import { Refusal } from '../../kit/refusal';

export const GAP = 0;

export function isSolved(tiles: readonly number[]): boolean {
  return tiles.every((tile, index) => tile === (index + 1) % tiles.length);
}

export function swapped(tiles: readonly number[], one: number, other: number): number[] {
  return tiles.with(tiles.indexOf(one), other).with(tiles.indexOf(other), one);
}

export function solvedTiles(size: number): number[] {
  return range(size * size).map((square) => (square + 1) % (size * size));
}

/** How many slides a tile on this square would need to get home if nothing were in its way. */
export function stepsFromHome(tile: number, square: number, size: number): number {
  return stepsBetween(square, tile - 1, size);
}

/** For each square, the squares that share a side with it. */
export function neighbouringSquares(size: number): number[][] {
  const squares = range(size * size);
  return squares.map((square) => squares.filter((other) => stepsBetween(square, other, size) === 1));
}

function stepsBetween(one: number, other: number, size: number): number {
  return Math.abs(Math.floor(one / size) - Math.floor(other / size)) + Math.abs((one % size) - (other % size));
}

/** The tiles that can slide, in reading order. */
export function besideGap(tiles: readonly number[], size: number): number[] {
  const gap = tiles.indexOf(GAP);
  return tiles.filter((_tile, square) => stepsBetween(square, gap, size) === 1);
}

/**
 * Count the pairs of tiles that are out of order. A slide along a row changes none. A slide along a column takes a
 * tile past `size` - 1 others and the gap to the next row. So the count, plus `size` - 1 for each row below the gap,
 * stays odd or even for ever, and solved it is 0. Every even position can be solved (Johnson and Story, 1879).
 */
function isSolvable(tiles: readonly number[], size: number): boolean {
  const numbers = tiles.filter((tile) => tile !== GAP);
  const outOfOrder = numbers.reduce(
    (count, tile, index) => count + numbers.slice(index + 1).filter((later) => later < tile).length,
    0,
  );
  const rowsBelowGap = size - 1 - cellAt(tiles.indexOf(GAP), size).row;
  return (outOfOrder + (size - 1) * rowsBelowGap) % 2 === 0;
}

/** Swapping tiles 1 and 2 pairs each unsolvable position with one solvable one, so all of those are equally likely. */
export function shuffledTiles(size: number, random: Random): number[] {
  const shuffled = random.shuffled(range(size * size));
  const tiles = isSolvable(shuffled, size) ? shuffled : swapped(shuffled, 1, 2);
  return isSolved(tiles) ? shuffledTiles(size, random) : tiles;
}

/** Refuses a given board that would not make a puzzle. */
export function checkBoard(board: readonly (readonly number[])[]): void {
  const size = board.length;
  const uneven = board.findIndex((row) => row.length !== size);
  if (uneven !== -1) {
    throw invalidBoard(
      phrase('sliding.notSquare', { size }),
      `The board must be square: with ${size} rows, each needs ${size} numbers, but row ${uneven} has ${at(board, uneven).length}.`,
    );
  }
  const tiles = board.flat();
  const missing = range(tiles.length).filter((tile) => !tiles.includes(tile));
  if (missing.length > 0) {
    throw invalidBoard(
      phrase('sliding.missingTiles', { last: tiles.length - 1 }),
      `The board needs each number from 0 (the gap) to ${tiles.length - 1} once. Missing: ${missing.join(', ')}.`,
    );
  }
  if (isSolved(tiles)) {
    throw invalidBoard(
      phrase('sliding.solvedAlready'),
      'That board is solved already. Mix it up first, or leave it out for a shuffled one.',
    );
  }
  if (!isSolvable(tiles, size)) {
    throw invalidBoard(
      phrase('sliding.unsolvable'),
      'That board cannot be solved. Swap any two tiles (not the gap), and it can.',
    );
  }
}

function invalidBoard(message: Phrase, detail: string): Refusal {
  return new Refusal('invalid-setup', message, { detail, errors: [{ pointer: '/board', detail }] });
}
