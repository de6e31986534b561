import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { nullIf } from '../api/errors';
import type { BoardQuery } from '../api/leaderboards';
import type { Schemas } from '../api/types';
import { currentPlayer } from '../player/session';
import { t } from '../text';
import { useRefreshed } from '../ui/hooks';
import { Problem } from '../ui/notices';
import { type Row, ScoreTable } from './score-table';

interface PagedScoresProps {
  load: (query: BoardQuery) => Promise<Schemas['Leaderboard']>;
  scoreName: string;
  /** By default the board's own title. */
  caption?: string;
  /** Loads the page again this often. */
  refreshMs?: number;
  action?: (entry: Row, reload: () => void) => ComponentChildren;
}

async function pageWithOwnRow(load: PagedScoresProps['load'], cursor: string | undefined) {
  const page = await load({ cursor });
  const player = currentPlayer();
  const ownRowIn = ({ items }: Schemas['Leaderboard']) => items.find(({ playerId }) => playerId === player?.id);
  const mayBeElsewhere = player && page.by === 'player' && (page.nextCursor ?? page.previousCursor) && !ownRowIn(page);
  const ownRow = mayBeElsewhere ? await load({ around: 'me' }).then(ownRowIn, nullIf(404)) : null;
  return { ...page, ownRow: ownRow ?? undefined };
}

/** One leaderboard, a page at a time. Give it a new `key` to show another. */
export function PagedScores({ load, scoreName, caption, refreshMs, action }: PagedScoresProps) {
  const [cursor, setCursor] = useState<string>();
  const { value: page, problem, reload } = useRefreshed(() => pageWithOwnRow(load, cursor), [cursor], refreshMs);
  // A later page whose entries have all been removed has no cursor to go back by.
  useEffect(() => {
    if (page?.items.length === 0) setCursor(undefined);
  }, [page]);

  if (!page) return problem ? <Problem text={problem} /> : <p class="scores-empty">{t('page.loading')}</p>;

  const turnTo = (label: string, target: string | null) => (
    <button class="button small" aria-disabled={target === null} onClick={() => setCursor(target ?? cursor)}>
      {label}
    </button>
  );
  return (
    <>
      {page.items.length === 0 && <b dir="auto">{caption ?? page.title}</b>}
      <ScoreTable
        caption={caption ?? page.title}
        entries={page.items}
        ownRow={page.ownRow}
        scoreName={scoreName}
        showsTime={page.items.some(({ seconds }) => seconds !== null) && page.by === 'player'}
        action={action && ((entry) => action(entry, reload))}
      />
      {(page.previousCursor ?? page.nextCursor) && (
        <div class="row spread">
          {turnTo(t('page.scores.previous'), page.previousCursor)}
          {turnTo(t('page.scores.next'), page.nextCursor)}
        </div>
      )}
    </>
  );
}
