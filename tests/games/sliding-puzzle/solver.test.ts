import { changeOfEstimate, estimate } from '../../../src/games/sliding-puzzle/estimate';
import { solve } from '../../../src/games/sliding-puzzle/solver';
import { besideGap, GAP, isSolved, shuffledTiles, swapped } from '../../../src/games/sliding-puzzle/tiles';
import { range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';

const deals = (size, count) => range(count).map((seed) => shuffledTiles(size, new Random(`${seed}`)));

describe.each([
  [3, 40],
  [4, 10],
  [5, 4],
  [6, 3],
])('size %i', (size, count) => {
  it.each([
    ['no beam at all', { width: 1, depth: 0 }],
    ['a beam that gives up', { width: 2, depth: 15 }],
  ])('is solved with %s, and no position comes twice', (_what, effort) => {
    for (let tiles of deals(size, count)) {
      const seen = new Set([tiles.join()]);
      const slides = solve(tiles, size, effort);
      for (const tile of slides) {
        expect(besideGap(tiles, size)).toContain(tile);
        tiles = swapped(tiles, tile, GAP);
        seen.add(tiles.join());
      }
      expect(isSolved(tiles)).toBe(true);
      expect(seen.size).toBe(slides.length + 1);
    }
  });

  it('updates the estimate to what counting afresh gives', () => {
    for (const tiles of deals(size, 50)) {
      for (const tile of besideGap(tiles, size)) {
        const change = changeOfEstimate(tiles, size, tiles.indexOf(tile), tiles.indexOf(GAP));
        expect(estimate(tiles, size) + change).toBe(estimate(swapped(tiles, tile, GAP), size));
      }
    }
  });
});

it('estimates two more slides for each tile that must leave its line', () => {
  expect(estimate([3, 2, 1, 4, 5, 6, 7, 8, 0], 3)).toBe(4 + 4);
  expect(estimate([4, 2, 3, 7, 5, 6, 1, 8, 0], 3)).toBe(4 + 2);
});
