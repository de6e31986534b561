import type { ComponentChildren } from 'preact';
import type { Schemas } from '../api/types';
import { currentPlayer } from '../player/session';
import './scores.css';

interface ScoreTableProps {
  caption: string;
  entries: Schemas['ScoreEntry'][];
  scoreName: string;
  ownId?: string | null;
  /** Fills a last column. */
  action?: (entry: Schemas['ScoreEntry']) => ComponentChildren;
}

export function ScoreTable({ caption, entries, scoreName, ownId, action }: ScoreTableProps) {
  if (entries.length === 0) return <p class="scores-empty">No scores here yet.</p>;
  const player = currentPlayer();
  const isOwn = ({ id, playerId }: Schemas['ScoreEntry']) => id === ownId || playerId === player?.id;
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
        {entries.map((entry) => (
          <tr key={entry.id} aria-current={isOwn(entry)}>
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
