import type { ComponentChildren } from 'preact';
import type { Schemas } from '../api/types';
import { currentPlayer } from '../player/session';
import { rich, t } from '../text';
import { formatDuration } from '../ui/duration';
import './scores.css';

export type Row = Pick<Schemas['ScoreEntry'], 'id' | 'rank' | 'name' | 'score' | 'seconds' | 'playerId'>;

interface ScoreTableProps {
  caption: string;
  entries: Row[];
  scoreName: string;
  /** In standings, the time breaks a tie. */
  showsTime: boolean;
  /** Marked, and added if it is not among the entries. */
  ownRow?: Row;
  /** Fills a last column. */
  action?: (entry: Row) => ComponentChildren;
}

export function ScoreTable({ caption, entries, scoreName, showsTime, ownRow, action }: ScoreTableProps) {
  if (entries.length === 0) return <p class="scores-empty">{t('page.scores.none')}</p>;
  const player = currentPlayer();
  const isOwn = ({ id, playerId }: Row) => id === ownRow?.id || playerId === player?.id;
  const added = ownRow && !entries.some(({ id }) => id === ownRow.id) ? [ownRow] : [];
  const rows: Row[] = [...entries, ...added].sort((one, other) => one.rank - other.rank);
  const hasTimes = showsTime && rows.some(({ seconds }) => seconds !== null);
  return (
    <table class="scores">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th>{t('page.scores.rank')}</th>
          <th>{t('page.scores.name')}</th>
          <th>{scoreName}</th>
          {hasTimes && <th>{t('page.scores.time')}</th>}
          {action && (
            <th>
              <span class="visually-hidden">{t('page.scores.action')}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((entry) => (
          <tr key={entry.id} aria-current={isOwn(entry)} data-apart={added.includes(entry)}>
            <td>
              <span class="rank" data-rank={entry.rank}>
                {entry.rank}
              </span>
            </td>
            <td>{rich('page.scores.entrant', { name: <bdi>{entry.name}</bdi>, isOwn: isOwn(entry) })}</td>
            <td>{entry.score}</td>
            {hasTimes && <td class="time">{entry.seconds === null ? '–' : formatDuration(entry.seconds)}</td>}
            {action && <td>{action(entry)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
