import { useEffect, useRef, useState } from 'preact/hooks';
import type { Button } from './pads';

const LEAD_IN_MS = 750;
const SHOWN_MS = 420;
/** Without this pause, a repeated button would be one long blink. */
const DARK_MS = 200;
const PRESSED_MS = 180;

/** Lights the buttons: one that was pressed, or a whole sequence. Whichever comes later takes over. */
export function useLights(onLight: (button: Button, milliseconds: number) => void) {
  const [lit, setLit] = useState<Button | null>(null);
  const [showing, setShowing] = useState(false);
  const timer = useRef(0);
  // Muting must take effect in the middle of a sequence too.
  const listener = useRef(onLight);
  listener.current = onLight;

  function cancel() {
    clearTimeout(timer.current);
  }
  useEffect(() => cancel, []);

  function after(milliseconds: number, step: () => void) {
    cancel();
    timer.current = window.setTimeout(step, milliseconds);
  }

  function blink(button: Button, milliseconds = PRESSED_MS, then?: () => void) {
    setLit(button);
    listener.current(button, milliseconds);
    after(milliseconds, () => {
      setLit(null);
      then?.();
    });
  }

  function blinkEach([button, ...rest]: Button[], pause: number) {
    if (!button) {
      setShowing(false);
      return;
    }
    after(pause, () => {
      blink(button, SHOWN_MS, () => {
        blinkEach(rest, DARK_MS);
      });
    });
  }

  function show(sequence: Button[]) {
    setShowing(true);
    after(PRESSED_MS, () => {
      setLit(null);
      blinkEach(sequence, LEAD_IN_MS);
    });
  }

  return { lit, showing, blink, show };
}
