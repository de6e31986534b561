import type { Adviser } from '../../kit/advice';
import { at } from '../../kit/arrays';
import { counted } from '../../kit/wording';
import { solve } from './solver';
import { besideGap, GAP, solvedTiles, stepsFromHome, swapped } from './tiles';
import type { SlidingPuzzlePlan, SlidingPuzzleTypes } from './types';

export const adviser: Adviser<SlidingPuzzleTypes> = {
  isHeavy: ({ view: { board, size }, plan }) => slidesLeft(plan, board.flat(), size) === null,

  hint({ view: { board, size }, plan: kept }) {
    const tiles = board.flat();
    const planned = slidesLeft(kept, tiles, size);
    const slides = planned ?? searchAgain(kept, tiles, size);
    // A plan that still applies is kept whole, so that it also applies if the player takes moves back.
    const plan = kept && planned ? kept : { slides };
    return { move: { tile: at(slides, 0) }, reason: reasonFor(slides, tiles, size), plan };
  },
};

/** The rest of the plan, or null if it does not pass through this position. */
function slidesLeft(plan: SlidingPuzzlePlan | null, tiles: readonly number[], size: number): number[] | null {
  if (!plan) return null;
  let position = solvedTiles(size);
  for (let index = plan.slides.length - 1; index >= 0; index--) {
    position = swapped(position, at(plan.slides, index), GAP);
    if (position.every((tile, square) => tile === tiles[square])) return plan.slides.slice(index);
  }
  return null;
}

/** A fresh search can do worse than the last one did, so one slide back to the old plan is considered too. */
function searchAgain(old: SlidingPuzzlePlan | null, tiles: readonly number[], size: number): number[] {
  let slides = solve(tiles, size);
  for (const tile of besideGap(tiles, size)) {
    const rest = slidesLeft(old, swapped(tiles, tile, GAP), size);
    if (rest && rest.length + 1 < slides.length) slides = [tile, ...rest];
  }
  return slides;
}

function reasonFor(slides: readonly number[], tiles: readonly number[], size: number): string {
  const tile = at(slides, 0);
  const [from, to] = [tiles.indexOf(tile), tiles.indexOf(GAP)];
  const slide = `Slide tile ${tile} ${directionOf(from, to)}`;
  if (slides.length === 1) return `${slide} to finish the puzzle!`;

  const outlook = `After that, you can finish in ${counted(slides.length - 1, 'more turn')}.`;
  const steps = stepsFromHome(tile, to, size);
  if (steps > stepsFromHome(tile, from, size)) return `${slide} to make room for tile ${at(slides, 1)}. ${outlook}`;
  if (steps > 0) return `${slide}, one step closer to where it belongs. ${outlook}`;
  const movesAgain = slides.includes(tile, 1);
  return `${slide}, to where it belongs${movesAgain ? ', though it will have to move again' : ''}. ${outlook}`;
}

function directionOf(from: number, to: number): string {
  if (Math.abs(from - to) === 1) return to < from ? 'left' : 'right';
  return to < from ? 'up' : 'down';
}
