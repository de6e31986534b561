import type { Page } from '../../common/paging';
import type { ListedBoard } from '../../scores/boards';
import type { Leaderboard, Period, ScoreEntry } from '../../scores/types';
import { curl, curlToPage, type Terminal } from './curl';
import { heading, screen, table, type Block } from '../../text/screen';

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

/** `playerId` is the caller's, whose rows are marked. */
export function leaderboardText(leaderboard: Leaderboard, terminal: Terminal, playerId?: string): string {
  const { title, period, by, items, previousCursor, nextCursor } = leaderboard;
  const around = new URL(terminal.url, terminal.root).searchParams.get('around');
  return screen(
    heading(`${title} - ${by === 'player' ? 'standings' : 'high scores'}, ${PERIODS[period]}`),
    scoreTable(items, (entry) => entry.id === around || entry.playerId === playerId, by === 'player'),
    curlToPage('Previous page:', previousCursor, terminal),
    curlToPage('Next page:', nextCursor, terminal),
  );
}

/** An arrow points at each marked entry. Standings show the seconds, which break their ties, in the place of the date. */
export function scoreTable(
  entries: ScoreEntry[],
  isMarked: (entry: ScoreEntry) => boolean,
  isStandings: boolean,
): Block {
  if (entries.length === 0) return ['No scores yet.'];
  const rows = entries.map((entry) => [
    String(entry.rank),
    entry.name,
    String(entry.score),
    isStandings ? String(entry.seconds ?? '') : entry.achievedAt.slice(0, 10),
    isMarked(entry) ? '<-' : '',
  ]);
  const headings = ['Rank', 'Name', 'Score', isStandings ? 'Seconds' : 'Date'];
  return table([headings, ...rows], ['right', 'left', 'right', isStandings ? 'right' : 'left', 'left']);
}
