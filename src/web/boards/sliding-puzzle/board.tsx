import { t } from '../../text';
import type { BoardProps } from '../board';
import { fromOne } from '../parts/cells';
import { usePageKeys } from '../parts/use-page-keys';
import { afterSlide, canSlide, placeOf, queueFor, STEPS } from './tiles';
import { useSwipe } from './use-swipe';

export function Board({ game, canPlay, play, pending, hint }: BoardProps<'sliding-puzzle'>) {
  const { size } = game.view;
  // The move that solves the puzzle is not foreseen, but its tile slides at once like any other.
  const solving = canPlay ? undefined : pending.at(-1);
  const shown = solving ? afterSlide(game, solving) : game;

  function slide(tiles: number[]) {
    if (canPlay) for (const tile of tiles) void play({ tile });
  }

  usePageKeys(({ key }) => {
    const step = STEPS[key];
    if (!step || (!canPlay && !solving)) return false;
    slide(queueFor(game, step).slice(0, 1));
    return true;
  });

  // As on the toy, a tile pushes along those between it and the gap.
  const swipe = useSwipe((tile, step) => {
    const queue = queueFor(game, step);
    slide(queue.slice(0, queue.indexOf(tile) + 1));
  });

  // In order of number, so that a tile keeps its element, and with it the focus, while it glides.
  const tiles = Array.from({ length: size * size - 1 }, (_, index) => index + 1);
  return (
    <div class="sliding-puzzle">
      <div
        class="sliding-puzzle-tray"
        role="group"
        aria-label={t('page.sliding.tiles')}
        style={{ '--size': size }}
        {...swipe.tray}
      >
        {tiles.map((tile) => {
          const place = placeOf(shown, tile);
          const isMovable = canPlay && canSlide(game, tile);
          const isHome = place.row * size + place.col + 1 === tile;
          const isHint = hint?.tile === tile;
          return (
            <button
              key={tile}
              type="button"
              class="sliding-puzzle-tile"
              style={{ '--row': place.row, '--col': place.col }}
              data-home={isHome}
              data-hinted={isHint}
              tabIndex={isMovable ? 0 : -1}
              aria-disabled={!isMovable}
              aria-label={t('page.sliding.tile', { tile, ...fromOne(place), isHome, isHint })}
              onClick={() => isMovable && slide([tile])}
              {...swipe.tile(tile)}
            >
              {tile}
            </button>
          );
        })}
      </div>
      <p>{t('page.sliding.howTo')}</p>
    </div>
  );
}
