import { phrase } from '../kit/message';
import type { ScoreEntry } from '../scores/types';
import { paragraph, table, type Block } from './screen';

/** An arrow points at each marked entry. Standings show the seconds, which break their ties, in the place of the date. */
export function scoreTable(
  entries: ScoreEntry[],
  isMarked: (entry: ScoreEntry) => boolean,
  isStandings: boolean,
): Block {
  if (entries.length === 0) return paragraph(phrase('board.empty'));
  const rows = entries.map((entry) => [
    String(entry.rank),
    entry.name,
    String(entry.score),
    isStandings ? String(entry.seconds ?? '') : entry.achievedAt.slice(0, 10),
    isMarked(entry) ? '<-' : '',
  ]);
  const headings = [
    phrase('column.rank'),
    phrase('column.name'),
    phrase('column.score'),
    isStandings ? phrase('column.seconds') : phrase('column.date'),
  ];
  return table([headings, ...rows], ['right', 'left', 'right', isStandings ? 'right' : 'left', 'left']);
}
