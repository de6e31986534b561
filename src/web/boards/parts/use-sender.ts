import { useRef } from 'preact/hooks';

/** Wraps `play` so that a double click is one move, and at most `most` moves are on their way at once. */
export function useSender<Move>(play: (move: Move) => Promise<unknown>, most: number) {
  const onTheirWay = useRef(new Set<string>()).current;

  return (move: Move) => {
    const key = JSON.stringify(move);
    if (onTheirWay.has(key) || onTheirWay.size >= most) return;
    onTheirWay.add(key);
    void play(move).finally(() => onTheirWay.delete(key));
  };
}
