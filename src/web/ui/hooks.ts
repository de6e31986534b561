import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../api/client';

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
