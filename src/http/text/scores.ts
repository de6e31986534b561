import type { Page } from '../../common/paging';
import { phrase } from '../../kit/message';
import type { ListedBoard } from '../../scores/boards';
import type { Leaderboard } from '../../scores/types';
import { scoreTable } from '../../terminal/scores';
import { heading, screen } from '../../terminal/screen';
import { curl, curlToPage, type Terminal } from './curl';

export function boardsText({ items, nextCursor }: Page<ListedBoard>, terminal: Terminal): string {
  return screen(
    heading(phrase('terminal.boards')),
    ...items.map(({ title, better, links }) =>
      curl(phrase('caption.board', { title, better }), { path: links.self }, terminal),
    ),
    curlToPage(phrase('caption.nextPage'), nextCursor, terminal),
  );
}

/** `playerId` is the caller's, whose rows are marked. */
export function leaderboardText(leaderboard: Leaderboard, terminal: Terminal, playerId?: string): string {
  const { title, period, by, items, previousCursor, nextCursor } = leaderboard;
  const query = new URL(terminal.url, terminal.root).searchParams;
  const [around, date] = [query.get('around'), period === 'all' ? null : query.get('date')];
  return screen(
    heading(
      date ? phrase('terminal.pastBoard', { title, period, date }) : phrase('terminal.board', { title, by, period }),
    ),
    scoreTable(items, (entry) => entry.id === around || entry.playerId === playerId, by === 'player'),
    curlToPage(phrase('caption.previousPage'), previousCursor, terminal),
    curlToPage(phrase('caption.nextPage'), nextCursor, terminal),
  );
}
