import type { Page } from '../../common/paging';
import type { ListedBoard } from '../../scores/boards';
import type { Leaderboard, Period } from '../../scores/types';
import { scoreTable } from '../../text/scores';
import { heading, screen } from '../../text/screen';
import { curl, curlToPage, type Terminal } from './curl';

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
