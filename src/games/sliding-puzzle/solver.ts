import { beamSearch, type BeamLimits } from './beam';
import { GAP, swapped } from './tiles';
import { solveTileByTile } from './tile-by-tile';

/** A larger board needs more slides, so its beam is narrower for the same work. */
function limitsFor(size: number): BeamLimits {
  if (size <= 4) return { width: 1000, depth: 100 };
  return size === 5 ? { width: 500, depth: 200 } : { width: 200, depth: 400 };
}

/** The tiles to slide, in order. Beam search finds a short way; if it stops early, `solveTileByTile` finishes. */
export function solve(tiles: readonly number[], size: number, limits = limitsFor(size)): number[] {
  const slides = beamSearch(tiles, size, limits);
  const reached = slides.reduce((position, tile) => swapped(position, tile, GAP), tiles);
  return withoutLoops(tiles, [...slides, ...solveTileByTile(reached, size)]);
}

/** Cuts out slides that return to an earlier position, as `solveTileByTile` may undo the beam's last ones. */
function withoutLoops(start: readonly number[], slides: number[]): number[] {
  let tiles = start;
  const positions = [tiles.join()];
  const kept: number[] = [];
  for (const tile of slides) {
    tiles = swapped(tiles, tile, GAP);
    const position = tiles.join();
    const earlier = positions.indexOf(position);
    if (earlier === -1) {
      positions.push(position);
      kept.push(tile);
    } else {
      positions.length = earlier + 1;
      kept.length = earlier;
    }
  }
  return kept;
}
