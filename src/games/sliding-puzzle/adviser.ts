import type { Adviser } from '../../kit/advice';
import { at } from '../../kit/arrays';
import { phrase, type Message } from '../../kit/message';
import { solve } from './solver';
import { besideGap, GAP, solvedTiles, stepsFromHome, swapped } from './tiles';
import type { SlidingPuzzlePlan, SlidingPuzzleTypes } from './types';

export const adviser: Adviser<SlidingPuzzleTypes> = {
  hasHeavySearch: ({ view: { board, size }, plan }) => slidesLeft(plan, board.flat(), size) === null,

  hint({ board, size }, { plan: kept }) {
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

function reasonFor(slides: readonly number[], tiles: readonly number[], size: number): Message {
  const tile = at(slides, 0);
  const [from, to] = [tiles.indexOf(tile), tiles.indexOf(GAP)];
  const slide = { tile, direction: directionOf(from, to) };
  if (slides.length === 1) return phrase('sliding.hint.finishes', slide);

  const outlook = phrase('sliding.hint.outlook', { turns: slides.length - 1 });
  const steps = stepsFromHome(tile, to, size);
  if (steps > stepsFromHome(tile, from, size))
    return [phrase('sliding.hint.makesRoom', { ...slide, next: at(slides, 1) }), outlook];
  if (steps > 0) return [phrase('sliding.hint.closer', slide), outlook];
  return [phrase(slides.includes(tile, 1) ? 'sliding.hint.homeForNow' : 'sliding.hint.home', slide), outlook];
}

function directionOf(from: number, to: number): string {
  if (Math.abs(from - to) === 1) return to < from ? 'left' : 'right';
  return to < from ? 'up' : 'down';
}
