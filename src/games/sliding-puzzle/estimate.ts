import { range } from '../../kit/arrays';
import { GAP, stepsFromHome } from './tiles';

/**
 * A lower bound on the slides that a position needs: each tile's steps from home (Manhattan distance), and two more for
 * each tile that must leave its own row or column to let another pass (linear conflicts). It is 0 only when solved.
 */
export function estimate(tiles: readonly number[], size: number): number {
  const steps = tiles.reduce((sum, tile, square) => sum + (tile === GAP ? 0 : stepsFromHome(tile, square, size)), 0);
  return range(size).reduce(
    (sum, line) => sum + rowDetours(tiles, size, line) + columnDetours(tiles, size, line),
    steps,
  );
}

/** What sliding the tile on `from` into the gap on `to` adds to the estimate. Changes `tiles`, and puts it back. */
export function changeOfEstimate(tiles: number[], size: number, from: number, to: number): number {
  const tile = tiles[from] ?? GAP;
  const steps = stepsFromHome(tile, to, size) - stepsFromHome(tile, from, size);
  // Conflicts change only where the tile enters or leaves its own row or column.
  const sideways = Math.abs(from - to) === 1;
  const lineOf = sideways ? columnOf : rowOf;
  const home = lineOf(tile - 1, size);
  if (home !== lineOf(from, size) && home !== lineOf(to, size)) return steps;

  const detours = sideways ? columnDetours : rowDetours;
  const before = detours(tiles, size, home);
  tiles[from] = GAP;
  tiles[to] = tile;
  const after = detours(tiles, size, home);
  tiles[from] = tile;
  tiles[to] = GAP;
  return steps + after - before;
}

const rowOf = (square: number, size: number) => Math.floor(square / size);
const columnOf = (square: number, size: number) => square % size;

const rowDetours = (tiles: readonly number[], size: number, row: number) => lineDetours(tiles, size, row * size, 1);
const columnDetours = (tiles: readonly number[], size: number, col: number) => lineDetours(tiles, size, col, size);

/**
 * Of the tiles that belong in a line, the longest increasing subsequence can stay, and each other one costs two slides.
 * Patience sorting finds its length, with one bit for the top of each pile.
 */
function lineDetours(tiles: readonly number[], size: number, first: number, stride: number): number {
  let pileTops = 0;
  let leavers = 0;
  for (let step = 0; step < size; step++) {
    const offset = (tiles[first + step * stride] ?? GAP) - 1 - first;
    if (offset < 0 || offset >= size * stride || offset % stride !== 0) continue;
    const place = 1 << (offset / stride);
    const higher = pileTops & -place;
    if (higher !== 0) leavers++;
    pileTops = (pileTops ^ (higher & -higher)) | place;
  }
  return 2 * leavers;
}
