import { useRef } from 'preact/hooks';

/** Wraps `play` so that a double click is one move, and at most `maxPending` moves await an answer at once. */
export function useLimitedPlay<Move>(play: (move: Move) => Promise<unknown>, maxPending: number) {
  const pending = useRef(new Set<string>()).current;

  return (move: Move) => {
    const key = JSON.stringify(move);
    if (pending.has(key) || pending.size >= maxPending) return;
    pending.add(key);
    void play(move).finally(() => pending.delete(key));
  };
}
