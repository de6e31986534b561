import type { TargetedPointerEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isSameCell, type Cell } from '../parts/cells';
import { snap, type Line } from './lines';

type GridPointer = TargetedPointerEvent<HTMLElement>;

/** Marks a line of squares: by a drag, or by choosing one end and then the other. */
export function useMarking(letters: string[][], onMark: (line: Line) => void) {
  const [marking, setMarking] = useState<Line | null>(null);
  const pressed = useRef<Cell | null>(null);

  /** With fractions, so that a drag along a diagonal does not jump about at the corners of squares. */
  function pointOf({ currentTarget, clientX, clientY }: GridPointer): Cell {
    const { top, left, height } = currentTarget.getBoundingClientRect();
    const side = height / letters.length;
    return { row: (clientY - top) / side - 0.5, col: (clientX - left) / side - 0.5 };
  }

  function squareOf(event: GridPointer): Cell {
    const { row, col } = pointOf(event);
    return { row: Math.round(row), col: Math.round(col) };
  }

  function cancel() {
    pressed.current = null;
    setMarking(null);
  }

  function finish(line: Line) {
    cancel();
    if (!isSameCell(line.from, line.to)) onMark(line);
  }

  function stretchTo(target: Cell) {
    setMarking((line) => line && snap(line.from, target, letters));
  }

  /** A second square that is not in line with the first starts afresh, as a wrong guess would cost a point. */
  function choose(square: Cell) {
    const line = marking && snap(marking.from, square, letters);
    if (line && isSameCell(line.to, square)) finish(line);
    else setMarking({ from: square, to: square });
  }

  const handlers = {
    onPointerDown(event: GridPointer) {
      pressed.current = event.button === 0 ? squareOf(event) : null;
    },
    onPointerMove(event: GridPointer) {
      const from = event.buttons === 1 ? pressed.current : null;
      if (from && !isSameCell(from, squareOf(event))) {
        // Only now is it a drag. Capturing any sooner would take the click away from a square.
        event.currentTarget.setPointerCapture(event.pointerId);
        setMarking(snap(from, pointOf(event), letters));
      } else stretchTo(pointOf(event));
    },
    onPointerUp(event: GridPointer) {
      const dragged = event.currentTarget.hasPointerCapture(event.pointerId);
      if (pressed.current && dragged) finish(snap(pressed.current, pointOf(event), letters));
      pressed.current = null;
    },
    onPointerCancel: cancel,
    onKeyUp({ key }: KeyboardEvent) {
      if (key === 'Escape') cancel();
    },
  };

  return { marking, choose, stretchTo, handlers };
}
