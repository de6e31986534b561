import type { Page } from '../../paging';
import type { ListedBoard } from '../../scores/boards';
import type { Leaderboard, Period, ScoreEntry } from '../../scores/types';
import { curl, curlToPage, type Terminal } from './curl';
import { heading, screen, table, type Block } from './screen';

const PERIODS: Record<Period, string> = { all: 'all time', day: 'today', week: 'this week', month: 'this month' };

export function boardsText({ items, nextCursor }: Page<ListedBoard>, terminal: Terminal): string {
  return screen(
    heading('Leaderboards'),
    ...items.map(({ title, better, links }) =>
      curl(`${title} - ${better === 'more' ? 'highest' : 'lowest'} score first:`, { path: links.self }, terminal),
    ),
    curlToPage('Next page:', nextCursor, terminal),
  );
}

export function leaderboardText(leaderboard: Leaderboard, terminal: Terminal): string {
  const { title, period, items, previousCursor, nextCursor } = leaderboard;
  return screen(
    heading(`${title} - high scores, ${PERIODS[period]}`),
    scoreTable(items, new URL(terminal.url, terminal.origin).searchParams.get('around')),
    curlToPage('Previous page:', previousCursor, terminal),
    curlToPage('Next page:', nextCursor, terminal),
  );
}

/** An arrow points at the entry with the id `marked`. */
export function scoreTable(entries: ScoreEntry[], marked: string | null): Block {
  if (entries.length === 0) return ['No scores yet.'];
  const rows = entries.map(({ id, rank, name, score, achievedAt }) => [
    String(rank),
    name,
    String(score),
    achievedAt.slice(0, 10),
    id === marked ? '<-' : '',
  ]);
  return table([['Rank', 'Name', 'Score', 'Date'], ...rows], ['right', 'left', 'right', 'left', 'left']);
}
