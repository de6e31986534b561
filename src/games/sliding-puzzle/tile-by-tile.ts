import { at, inRows, range } from '../../kit/arrays';
import { GAP, neighbouringSquares, solvedTiles, swapped } from './tiles';

/**
 * Solves any solvable position as a person would, bringing a few tiles home at a time and never moving them again.
 * It cannot fail. Until the last group, the free squares hold a 2×3 block and have no dead end or bottleneck, so one or
 * two tiles can be taken anywhere (Wilson, 1974). The last three only go round, and the puzzle's parity puts them right.
 */
export function solveTileByTile(start: readonly number[], size: number): number[] {
  let tiles = start;
  let neighbours = neighbouringSquares(size);
  const slides = [];
  for (const group of groupsInOrder(size)) {
    for (const square of gapRoute(tiles, group, neighbours)) {
      const tile = at(tiles, square);
      slides.push(tile);
      tiles = swapped(tiles, tile, GAP);
    }
    neighbours = neighbours.map((squares) => squares.filter((square) => !group.includes(square + 1)));
  }
  return slides;
}

/** The upper rows, then the last two by columns. A line's last two tiles go together: one alone would block the other. */
function groupsInOrder(size: number): number[][] {
  const rows = inRows(solvedTiles(size), size);
  const upper = rows.slice(0, -2).flatMap((row) => [...inRows(row.slice(0, -2), 1), row.slice(-2)]);
  const columns = range(size).map((col) => rows.slice(-2).map((row) => at(row, col)));
  const corner = columns.slice(-2).flat();
  return [...upper, ...columns.slice(0, -2), corner.filter((tile) => tile !== GAP)];
}

/** Where the gap and a group's tiles are. The other tiles do not matter, which keeps the search small. */
interface Layout {
  gap: number;
  squares: number[];
  before: Layout | null;
}

/** The squares that the gap visits on a shortest way to bring a group home, by breadth-first search. */
function gapRoute(tiles: readonly number[], group: number[], neighbours: number[][]): number[] {
  const keyOf = ({ gap, squares }: Layout) => squares.reduce((key, square) => key * tiles.length + square, gap);
  const queue: Layout[] = [
    { gap: tiles.indexOf(GAP), squares: group.map((tile) => tiles.indexOf(tile)), before: null },
  ];
  const seen = new Set(queue.map(keyOf));
  for (const layout of queue) {
    if (layout.squares.every((square, index) => square + 1 === group[index])) return routeTo(layout);
    for (const gap of at(neighbours, layout.gap)) {
      const next = {
        gap,
        squares: layout.squares.map((square) => (square === gap ? layout.gap : square)),
        before: layout,
      };
      const key = keyOf(next);
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push(next);
    }
  }
  throw new RangeError('The puzzle cannot be solved');
}

function routeTo({ gap, before }: Layout): number[] {
  return before ? [...routeTo(before), gap] : [];
}
