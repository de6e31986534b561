import type { TargetedPointerEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isSameCell, type Cell } from '../parts/cells';
import { lengthOf, snap, type Line } from './lines';

type GridPointer = TargetedPointerEvent<HTMLElement>;

/** A pointer that has gone less far than this is only pressing. */
const MIN_DRAG_PX = 16;
/** A finger that is down for less than this was flicked, perhaps to scroll. */
const FLICK_MS = 150;

interface Marking extends Line {
  /** It may have been a slip or a swipe, so it is not a guess until its last square is pressed. */
  isHeld?: boolean;
}

/**
 * Marks a line of squares: by a drag, or by choosing one end and then the other. A wrong guess costs a point, so a line
 * goes to `onMark` only if it was surely meant.
 */
export function useMarking(letters: string[][], direction: string, onMark: (line: Line) => void) {
  const [marking, setMarking] = useState<Marking | null>(null);
  const pressed = useRef<{ square: Cell; x: number; y: number; time: number } | null>(null);

  /** With fractions, so that a drag along a diagonal does not jump about at the corners of squares. */
  function pointOf({ currentTarget, clientX, clientY }: GridPointer): Cell {
    const { top, left, right, height } = currentTarget.getBoundingClientRect();
    const side = height / letters.length;
    return {
      row: (clientY - top) / side - 0.5,
      col: (direction === 'rtl' ? right - clientX : clientX - left) / side - 0.5,
    };
  }

  function squareOf(event: GridPointer): Cell {
    const { row, col } = pointOf(event);
    return { row: Math.round(row), col: Math.round(col) };
  }

  function cancel() {
    pressed.current = null;
    setMarking(null);
  }

  function finish(line: Line, isDoubtful = false) {
    cancel();
    if (lengthOf(line) === 1) return;
    // Two squares are seldom a word, and often a slip.
    if (isDoubtful || lengthOf(line) === 2) setMarking({ ...line, isHeld: true });
    else onMark(line);
  }

  function stretchTo(target: Cell) {
    setMarking((line) => (line && !line.isHeld ? snap(line.from, target, letters) : line));
  }

  /** A square that does not end the line that was begun starts another. */
  function choose(square: Cell) {
    const line = marking?.isHeld ? marking : marking && snap(marking.from, square, letters);
    if (!line || !isSameCell(line.to, square)) setMarking({ from: square, to: square });
    else if (!marking?.isHeld) finish(line);
    else {
      cancel();
      onMark({ from: line.from, to: line.to });
    }
  }

  const handlers = {
    onPointerDown(event: GridPointer) {
      const { clientX: x, clientY: y, timeStamp: time } = event;
      pressed.current = event.button === 0 && event.isPrimary ? { square: squareOf(event), x, y, time } : null;
    },
    onPointerMove(event: GridPointer) {
      const start = event.buttons === 1 ? pressed.current : null;
      const hasLeft = start && !isSameCell(start.square, squareOf(event));
      if (hasLeft && Math.hypot(event.clientX - start.x, event.clientY - start.y) >= MIN_DRAG_PX) {
        // Only now is it a drag. Capturing any sooner would take the click away from a square.
        event.currentTarget.setPointerCapture(event.pointerId);
        setMarking(snap(start.square, pointOf(event), letters));
      } else stretchTo(pointOf(event));
    },
    onPointerUp(event: GridPointer) {
      const start = pressed.current;
      pressed.current = null;
      if (!start || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
      const line = snap(start.square, pointOf(event), letters);
      const { row, col } = squareOf(event);
      const isFlick = event.pointerType !== 'mouse' && event.timeStamp - start.time < FLICK_MS;
      finish(line, !letters[row]?.[col] || isFlick);
    },
    onPointerCancel: cancel,
    onKeyUp({ key }: KeyboardEvent) {
      if (key === 'Escape') cancel();
    },
  };

  return { marking, choose, stretchTo, handlers };
}
