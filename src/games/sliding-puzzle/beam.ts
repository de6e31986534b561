import { at, range } from '../../kit/arrays';
import { Random } from '../../kit/random';
import { changeOfEstimate, estimate } from './estimate';
import { GAP, neighbouringSquares } from './tiles';

export interface BeamLimits {
  /** How many positions to keep after each slide. */
  width: number;
  /** How many slides to look ahead. */
  depth: number;
}

/** The slides so far, last first. Kept apart from the positions, so that old boards can be garbage-collected. */
interface Trail {
  tile: number;
  before: Trail | null;
}

interface Position {
  tiles: number[];
  gap: number;
  estimate: number;
  hash: number;
  trail: Trail | null;
}

/** A slide that has been judged but not made: most are dropped before a board is copied for them. */
interface Candidate {
  parent: Position;
  square: number;
}

const MAX_SQUARES = 36;
const keySource = new Random('sliding-puzzle');
/** Zobrist keys, by tile and square. A hash collision only makes the search skip one position. */
const KEYS = Int32Array.from(range(MAX_SQUARES ** 2), () => keySource.below(2 ** 30));
const keyOf = (tile: number, square: number) => KEYS[tile * MAX_SQUARES + square] ?? 0;

/** The slides to the most promising position that a beam search finds. That is usually the solved one, but not always. */
export function beamSearch(tiles: readonly number[], size: number, { width, depth }: BeamLimits): number[] {
  const neighbours = neighbouringSquares(size);
  // Hashes are relative to the start.
  let best: Position = {
    tiles: [...tiles],
    gap: tiles.indexOf(GAP),
    estimate: estimate(tiles, size),
    hash: 0,
    trail: null,
  };
  const seen = new Set([best.hash]);
  let beam = [best];
  for (let slides = 0; slides < depth && best.estimate > 0; slides++) {
    beam = bestUnseen(candidatesByEstimate(beam, size, neighbours), width, seen);
    const [leader] = beam;
    if (!leader) break;
    if (leader.estimate < best.estimate) best = leader;
  }
  return slidesOf(best.trail);
}

function candidatesByEstimate(beam: Position[], size: number, neighbours: number[][]): (Candidate[] | undefined)[] {
  const buckets: (Candidate[] | undefined)[] = [];
  for (const parent of beam) {
    for (const square of at(neighbours, parent.gap)) {
      if (parent.tiles[square] === parent.trail?.tile) continue;
      const bucket = parent.estimate + changeOfEstimate(parent.tiles, size, square, parent.gap);
      (buckets[bucket] ??= []).push({ parent, square });
    }
  }
  return buckets;
}

function bestUnseen(buckets: (Candidate[] | undefined)[], width: number, seen: Set<number>): Position[] {
  const beam: Position[] = [];
  for (const [estimate, bucket = []] of buckets.entries()) {
    for (const { parent, square } of bucket) {
      const tile = parent.tiles[square] ?? GAP;
      const hash = parent.hash ^ keyOf(tile, square) ^ keyOf(tile, parent.gap);
      if (seen.has(hash)) continue;
      seen.add(hash);
      const tiles = parent.tiles.slice();
      tiles[parent.gap] = tile;
      tiles[square] = GAP;
      beam.push({ tiles, gap: square, estimate, hash, trail: { tile, before: parent.trail } });
      if (beam.length === width) return beam;
    }
  }
  return beam;
}

function slidesOf(trail: Trail | null): number[] {
  const slides = [];
  for (let step = trail; step; step = step.before) slides.push(step.tile);
  return slides.reverse();
}
