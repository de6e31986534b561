import { Loading } from '../../ui/notices';

export const REFRESH_MS = 4000;

/** What to show beside something that refreshes by itself: that it is on its way, or why it was refused. */
export function Freshness({ live: { value, problem } }: { live: { value?: unknown; problem?: string } }) {
  return value === undefined ? <Loading problem={problem} /> : null;
}
