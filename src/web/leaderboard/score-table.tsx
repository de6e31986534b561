import type { ComponentChildren } from 'preact';
import type { Schemas } from '../api/types';
import { currentPlayer } from '../player/session';
import './scores.css';

export type Row = Pick<Schemas['ScoreEntry'], 'id' | 'rank' | 'name' | 'score' | 'playerId'>;

interface ScoreTableProps {
  caption: string;
  entries: Schemas['ScoreEntry'][];
  scoreName: string;
  /** Marked, and added if it is not among the entries. */
  ownRow?: Row;
  /** Fills a last column. */
  action?: (entry: Row) => ComponentChildren;
}

export function ScoreTable({ caption, entries, scoreName, ownRow, action }: ScoreTableProps) {
  if (entries.length === 0) return <p class="scores-empty">No scores here yet.</p>;
  const player = currentPlayer();
  const isOwn = ({ id, playerId }: Row) => id === ownRow?.id || playerId === player?.id;
  const added = ownRow && !entries.some(({ id }) => id === ownRow.id) ? [ownRow] : [];
  const rows: Row[] = [...entries, ...added].sort((one, other) => one.rank - other.rank);
  return (
    <table class="scores">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th>Rank</th>
          <th>Name</th>
          <th>{scoreName}</th>
          {action && (
            <th>
              <span class="visually-hidden">Action</span>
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
            <td>
              <bdi>{entry.name}</bdi>
              {isOwn(entry) && ' (you)'}
            </td>
            <td>{entry.score}</td>
            {action && <td>{action(entry)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
