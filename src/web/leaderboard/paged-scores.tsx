import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Schemas } from '../api/types';
import { useLoaded } from '../ui/hooks';
import { Problem } from '../ui/notices';
import { ScoreTable } from './score-table';

interface PagedScoresProps {
  load: (cursor: string | undefined) => Promise<Schemas['Leaderboard']>;
  scoreName: string;
  /** Loads the page again this often. */
  refreshMs?: number;
  action?: (entry: Schemas['ScoreEntry'], reload: () => void) => ComponentChildren;
}

/** One leaderboard, a page at a time. Give it a new `key` to show another. */
export function PagedScores({ load, scoreName, refreshMs, action }: PagedScoresProps) {
  const [cursor, setCursor] = useState<string>();
  const [reloads, setReloads] = useState(0);
  const { value: page, problem } = useLoaded(() => load(cursor), [cursor, reloads]);
  const reload = () => setReloads((count) => count + 1);

  useEffect(() => {
    if (refreshMs === undefined) return;
    const timer = setTimeout(reload, refreshMs);
    return () => clearTimeout(timer);
  }, [page, refreshMs]);

  if (!page) return problem ? <Problem text={problem} /> : <p class="scores-empty">Loading…</p>;

  const turnTo = (label: string, target: string | null) => (
    <button class="button small" aria-disabled={target === null} onClick={() => setCursor(target ?? cursor)}>
      {label}
    </button>
  );
  return (
    <>
      <ScoreTable
        caption={page.title}
        entries={page.items}
        scoreName={scoreName}
        action={action && ((entry) => action(entry, reload))}
      />
      {(page.previousCursor ?? page.nextCursor) && (
        <div class="row spread">
          {turnTo('Previous', page.previousCursor)}
          {turnTo('Next', page.nextCursor)}
        </div>
      )}
    </>
  );
}
