import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Schemas } from '../api/types';
import { useRefreshed } from '../ui/hooks';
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
  const { value: page, problem, reload } = useRefreshed(() => load(cursor), [cursor], refreshMs);
  // A later page whose entries have all been removed has no cursor to go back by.
  useEffect(() => {
    if (page?.items.length === 0) setCursor(undefined);
  }, [page]);

  if (!page) return problem ? <Problem text={problem} /> : <p class="scores-empty">Loading…</p>;

  // A page that failed to load is asked for again.
  const turn = (target: string | null) => (target === cursor ? reload() : setCursor(target ?? cursor));
  const turnTo = (label: string, target: string | null) => (
    <button class="button small" aria-disabled={target === null} onClick={() => turn(target)}>
      {label}
    </button>
  );
  return (
    <>
      <Problem text={problem} />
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
