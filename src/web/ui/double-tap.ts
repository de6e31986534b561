// The second half of a double tap would land on whatever the first has put under the finger: the next screen, or the
// next player's turn. So it does nothing, anywhere on the page.

const MAX_GAP_MS = 500;
const MAX_DRIFT_PX = 30;
const CONTROLS = 'button, a';

interface Tap {
  control: Element | null;
  x: number;
  y: number;
  time: number;
}

/** A control that is meant to be pressed twice in a row says so with `data-repeats`. */
export function ignoreDoubleTaps(): void {
  let last: Tap | undefined;
  let isTouch = false;

  function onClick(event: MouseEvent) {
    // A key was pressed.
    if (event.detail === 0) return;
    const control = (event.target as Element).closest(CONTROLS);
    const tap = { control, x: event.clientX, y: event.clientY, time: event.timeStamp };
    // The system counts a mouse's clicks, but Safari does not count a finger's.
    const maybeSecond = isTouch || event.detail > 1;
    if (maybeSecond && last?.control && isSameSpot(last, tap) && !isMeant(last, tap)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = tap;
  }

  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType !== 'mouse'), true);
  addEventListener('click', onClick, true);
}

function isSameSpot(first: Tap, second: Tap): boolean {
  return second.time - first.time < MAX_GAP_MS && Math.hypot(second.x - first.x, second.y - first.y) < MAX_DRIFT_PX;
}

/** While the first control is still in its place, a quick tap on its neighbour is no slip. */
function isMeant(first: Tap, { control }: Tap): boolean {
  if (control === first.control) return control?.hasAttribute('data-repeats') ?? false;
  return document.elementFromPoint(first.x, first.y)?.closest(CONTROLS) === first.control;
}
