import { useEffect, useState } from 'preact/hooks';
import { ApiError, messageOf, serverTime } from '../api/client';
import { backOffMs } from '../api/connection';

interface Loaded<Value> {
  value?: Value;
  problem?: string;
}

/** Loads something, and tries again for as long as the fault is the server's. Gives a function that calls it off. */
export function keepLoading<Value>(
  load: () => Promise<Value>,
  onValue: (value: Value) => void,
  onProblem: (problem: string) => void,
): () => void {
  let wanted = true;
  let timer: number | undefined;
  function attempt(failures: number) {
    load().then(
      (value) => {
        if (wanted) onValue(value);
      },
      (error: unknown) => {
        if (!wanted) return;
        const mayPass = error instanceof ApiError && error.status >= 500;
        if (mayPass) timer = setTimeout(() => attempt(failures + 1), backOffMs(failures));
        onProblem(mayPass ? `${messageOf(error)} This page will keep trying.` : messageOf(error));
      },
    );
  }
  attempt(0);
  return () => {
    wanted = false;
    clearTimeout(timer);
  };
}

/** Loads again when `inputs` change. The old value stays until then, and an answer to older inputs is dropped. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(
    () =>
      keepLoading(
        load,
        (value) => setLoaded({ value }),
        (problem) => setLoaded({ problem }),
      ),
    inputs,
  );
  return loaded;
}

/**
 * Like `useLoaded`, but loads again on coming back to the tab, and every `ms` while it is in view. A failure leaves the
 * last value in place.
 */
export function useRefreshed<Value>(load: () => Promise<Value>, inputs: unknown[], ms?: number) {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  const [reloads, setReloads] = useState(0);
  const reload = () => setReloads((count) => count + 1);

  useEffect(() => {
    const catchUp = () => document.hidden || reload();
    addEventListener('focus', catchUp);
    document.addEventListener('visibilitychange', catchUp);
    return () => {
      removeEventListener('focus', catchUp);
      document.removeEventListener('visibilitychange', catchUp);
    };
  }, []);

  useEffect(() => {
    let timer: number | undefined;
    function settle(outcome: Loaded<Value>) {
      setLoaded(({ value }) => ({ value, ...outcome }));
      clearTimeout(timer);
      if (ms !== undefined) timer = setTimeout(() => document.hidden || reload(), ms);
    }
    const stop = keepLoading(
      load,
      (value) => settle({ value }),
      (problem) => settle({ problem }),
    );
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [...inputs, reloads, ms]);
  return { ...loaded, reload };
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

/** Renders again when another tab changes what the device keeps. */
export function useStorageChanges(): void {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const update = () => setChanges((count) => count + 1);
    addEventListener('storage', update);
    return () => removeEventListener('storage', update);
  }, []);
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
