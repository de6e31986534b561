import { useEffect, useState } from 'preact/hooks';
import { reasonOf } from '../api/client';

interface Loaded<Value> {
  value?: Value;
  problem?: string;
}

/** Loads again when `inputs` change. The old value stays until then, and an overtaken answer is dropped. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded({ problem: reasonOf(error) }),
    );
    return () => (wanted = false);
  }, inputs);
  return loaded;
}

/** Whether `condition` has held for a while. */
export function useHeld(condition: boolean, ms: number): boolean {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    setHeld(false);
    const timer = setTimeout(() => setHeld(condition), ms);
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && held;
}
