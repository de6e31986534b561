import { useEffect, useState } from 'preact/hooks';
import { onTrouble } from '../api/connection';
import { routes } from '../routes';

export function Problem({ text }: { text: string | null | undefined }) {
  return text ? (
    <p class="notice problem" role="alert">
      {text}
    </p>
  ) : null;
}

/** Shown in place of a part of a page that is loading, or that failed to load. */
export function Loading({ problem }: { problem?: string }) {
  return problem ? <Problem text={problem} /> : <p class="loading">Loading…</p>;
}

/** Shown in place of a page that is loading, or that failed to load. */
export function Pending({ problem }: { problem?: string }) {
  if (!problem) return <Loading />;
  return (
    <div class="panel narrow stack">
      <h1>Oh dear</h1>
      <Problem text={problem} />
      <a class="button primary" href={routes.home}>
        Back to the games
      </a>
    </div>
  );
}

export function ConnectionNotice() {
  const [trouble, setTrouble] = useState<string | null>(null);
  useEffect(() => onTrouble(setTrouble), []);
  return trouble ? (
    <p class="connection" role="alert">
      {trouble}
    </p>
  ) : null;
}
