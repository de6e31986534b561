import { keepPreviousData, useQuery } from '@tanstack/preact-query';
import { useEffect, useId, useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { serverTime } from '../api/client';
import { messageOf } from '../api/errors';
import { mayPass, queryClient } from '../api/retries';

interface Outcome<Value> {
  value?: Value;
  /** Why it was refused. While it is being tried again there is none, and `ConnectionNotice` says so. */
  problem?: string;
}

export interface Loaded<Value> extends Outcome<Value> {
  reload: () => void;
}

type Timing<Value> =
  | { staleTime: 'static' }
  | { refetchInterval: (query: { state: { data?: Outcome<Value> } }) => number | false | undefined };

function useLoad<Value>(load: () => Promise<Value>, inputs: unknown[], timing: Timing<Value>): Loaded<Value> {
  async function queryFn(): Promise<Outcome<Value>> {
    try {
      return { value: await load() };
    } catch (error) {
      if (mayPass(error)) throw error;
      return { problem: messageOf(error) };
    }
  }
  // No two components share a key, so what one player has loaded is never shown to the next.
  const queryKey = [useId(), ...inputs];
  const { data, refetch } = useQuery({ queryKey, queryFn, placeholderData: keepPreviousData, ...timing }, queryClient);
  return { ...data, reload: () => void refetch() };
}

/** Loads once, and again when `inputs` change. The old value stays until then. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  return useLoad(load, inputs, { staleTime: 'static' });
}

/** Like `useLoaded`, but loads again on coming back to the tab, at `refreshAll`, and every `ms` while it is in view. */
export function useRefreshed<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
  ms?: number | ((value?: Value) => number | undefined),
): Loaded<Value> {
  return useLoad(load, inputs, {
    refetchInterval: ({ state }) => !document.hidden && (typeof ms === 'function' ? ms(state.data?.value) : ms),
  });
}

export function refreshAll(): void {
  void queryClient.invalidateQueries();
}

/** Renders again whenever `subscribe` calls back. */
export function useUpdates(subscribe: (listener: () => void) => () => void, inputs: unknown[] = []): void {
  const [, update] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    // Something may have changed between the render and now.
    update(null);
    return subscribe(() => update(null));
  }, inputs);
}

/** The server's time, kept up to date. */
export function useServerTime(tickMs = 1000): number {
  useUpdates(
    (tick) => {
      const timer = setInterval(tick, tickMs);
      return () => clearInterval(timer);
    },
    [tickMs],
  );
  return serverTime();
}

/** Whether `condition` has been true for the last `ms` milliseconds. */
export function useTrueFor(condition: boolean, ms: number): boolean {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    setHeld(false);
    if (!condition) return;
    const timer = setTimeout(() => setHeld(true), ms);
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && held;
}
