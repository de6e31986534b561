import { useEffect, useState } from 'preact/hooks';

const QUIET_MS = 800;

/** True once no finger has come down for a moment. Until then, a tap was meant for what was there before. */
export function useSettled(): boolean {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    if (isSettled) return;
    let timer: number | undefined;
    function wait() {
      clearTimeout(timer);
      timer = setTimeout(() => setSettled(true), QUIET_MS);
    }
    wait();
    addEventListener('pointerdown', wait, true);
    return () => {
      clearTimeout(timer);
      removeEventListener('pointerdown', wait, true);
    };
  }, [isSettled]);
  return isSettled;
}
