import { useRef } from 'preact/hooks';
import type { Button } from './pads';

/** Nobody taps twice on purpose in less than this. */
const BOUNCE_MS = 120;
/** A slower bounce could be a quick repeat, so it is taken for one only where the sequence repeats. */
const SLOW_BOUNCE_MS = 300;

/** Gives a function that tells whether a click is only the finger coming down again. `due` is the right button. */
export function useBounces(due: Button | undefined) {
  const last = useRef<{ button: Button; time: number } | null>(null);
  return (button: Button, { detail, timeStamp: time }: MouseEvent): boolean => {
    // A key was pressed.
    if (detail === 0) return false;
    const limit = button === due ? BOUNCE_MS : SLOW_BOUNCE_MS;
    if (last.current?.button === button && time - last.current.time < limit) return true;
    last.current = { button, time };
    return false;
  };
}
