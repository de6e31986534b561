import { useRef } from 'preact/hooks';
import type { Cell } from '../parts/cells';

/** About where a browser stops taking a finger for a tap. */
const MIN_SWIPE_PX = 14;

/** Spread `tray` on the board, and `tile(number)` on each tile. A swipe counts as soon as its direction is plain. */
export function useSwipe(onSwipe: (tile: number, step: Cell) => void) {
  const press = useRef<{ tile: number; x: number; y: number; hasSwiped?: boolean } | null>(null);

  return {
    tile: (tile: number) => ({
      onPointerDown({ clientX: x, clientY: y, isPrimary }: PointerEvent) {
        press.current = isPrimary ? { tile, x, y } : null;
      },
    }),
    tray: {
      // A press on the gap or the frame must not go on with the last tile.
      onPointerDownCapture() {
        press.current = null;
      },
      onPointerMove({ clientX, clientY, buttons }: PointerEvent) {
        const start = press.current;
        if (buttons !== 1) press.current = null;
        if (!start || start.hasSwiped || buttons !== 1) return;
        const [across, down] = [clientX - start.x, clientY - start.y];
        if (Math.hypot(across, down) < MIN_SWIPE_PX) return;
        start.hasSwiped = true;
        const isAcross = Math.abs(across) > Math.abs(down);
        onSwipe(start.tile, isAcross ? { row: 0, col: Math.sign(across) } : { row: Math.sign(down), col: 0 });
      },
      // A mouse that is let go over the tile that it has moved would click it back.
      onClickCapture(event: MouseEvent) {
        if (press.current?.hasSwiped && event.detail > 0) event.stopPropagation();
      },
    },
  };
}
