import { useEffect, useState } from 'preact/hooks';
import { messageOf, serverTime } from '../api/client';

interface Loaded<Value> {
  value?: Value;
  problem?: string;
}

/** Loads again when `inputs` change. The old value stays until then, and an answer to older inputs is dropped. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded({ problem: messageOf(error) }),
    );
    return () => (wanted = false);
  }, inputs);
  return loaded;
}

/** Like `useLoaded`, but loads again every `ms` while the page is in view. A failure leaves the last value in place. */
export function useRefreshed<Value>(load: () => Promise<Value>, inputs: unknown[], ms: number | undefined) {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  const [reloads, setReloads] = useState(0);
  const reload = () => setReloads((count) => count + 1);
  const isVisible = useIsVisible();

  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    function settle(outcome: Loaded<Value>) {
      if (!wanted) return;
      setLoaded(({ value }) => ({ value, ...outcome }));
      if (ms !== undefined && isVisible) timer = setTimeout(reload, ms);
    }
    load().then(
      (value) => settle({ value }),
      (error: unknown) => settle({ problem: messageOf(error) }),
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [...inputs, reloads, ms, isVisible]);
  return { ...loaded, reload };
}

function useIsVisible(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = () => setVisible(!document.hidden);
    document.addEventListener('visibilitychange', update);
    return () => document.removeEventListener('visibilitychange', update);
  }, []);
  return isVisible;
}

/** The server's time, kept up to date. */
export function useServerTime(tickMs = 1000): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), tickMs);
    return () => clearInterval(timer);
  }, [tickMs]);
  return serverTime();
}

/** Whether `condition` has been true for the last `ms` milliseconds. */
export function useTrueFor(condition: boolean, ms: number): boolean {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    setHeld(false);
    const timer = setTimeout(() => setHeld(condition), ms);
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && held;
}
