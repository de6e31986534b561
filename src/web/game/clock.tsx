import { useEffect, useState } from 'preact/hooks';
import { serverTime } from '../api/client';

const HURRY_SECONDS = 10;

/** Only shows the time: the server decides when it has run out. */
export function Clock({ deadline, most }: { deadline: string; most: number }) {
  const secondsLeft = () => Math.max(0, Math.min(most, Math.ceil((Date.parse(deadline) - serverTime()) / 1000)));
  const [left, setLeft] = useState(secondsLeft);
  useEffect(() => {
    const timer = setInterval(() => setLeft(secondsLeft()), 250);
    return () => clearInterval(timer);
  }, [deadline]);

  return (
    <p class={left <= HURRY_SECONDS ? 'clock hurry' : 'clock'} role="timer">
      <b>{spell(left)}</b> left for this move
    </p>
  );
}

function spell(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}
