import { useEffect, useState } from 'preact/hooks';

const REFRESH_MS = 4000;

export interface Live<Value> {
  /** The last that arrived. It stays while refreshes fail. */
  value?: Value;
  /** Why the last refresh failed. */
  error?: unknown;
  reload: () => void;
}

/** Loads again every few seconds while the page is in view, whether or not the last try worked. */
export function useLive<Value>(load: () => Promise<Value>): Live<Value> {
  const [state, setState] = useState<Omit<Live<Value>, 'reload'>>({});
  const [reloads, setReloads] = useState(0);

  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;

    async function refresh() {
      const outcome = await load().then(
        (value) => ({ value, error: undefined }),
        (error: unknown) => ({ error }),
      );
      if (!wanted) return;
      setState((old) => ({ ...old, ...outcome }));
      wait();
    }

    function wait() {
      timer = setTimeout(() => (document.hidden ? wait() : void refresh()), REFRESH_MS);
    }

    void refresh();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [reloads]);

  return { ...state, reload: () => setReloads((count) => count + 1) };
}
