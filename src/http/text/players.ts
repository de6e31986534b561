import type { Page } from '../../common/paging';
import { phrase } from '../../kit/message';
import type { DeviceCode, PlayerProfile } from '../../people/types';
import type { GameSummary } from '../../play/types';
import type { PlayerStats } from '../../scores/types';
import { heading, paragraph, screen, table } from '../../terminal/screen';
import { curl, curlToPage, keepSecret, type Terminal } from './curl';

export function playerText({ id, name, group, token }: PlayerProfile & { token?: string }, terminal: Terminal): string {
  const own = token === undefined ? terminal : { ...terminal, signature: { variable: 'TOKEN' } };
  return screen(
    heading(name),
    paragraph(group === null ? phrase('terminal.player', { id }) : phrase('terminal.member', { id, group })),
    token === undefined ? [] : keepSecret(phrase('caption.keepToken'), 'TOKEN', token),
    curl(phrase('caption.seeDaily'), { path: '/v1/daily' }, own),
    curl(phrase('caption.seeGames'), { path: `/v1/players/${id}/games` }, own),
    curl(phrase('caption.seeStats'), { path: `/v1/players/${id}/stats` }, own),
  );
}

export function codeText({ code, expiresAt }: DeviceCode, terminal: Terminal): string {
  return screen(
    heading(phrase('terminal.code', { code })),
    paragraph(phrase('terminal.codeLasts', { expiresAt })),
    curl(phrase('caption.otherDevice'), { path: '/v1/players', body: { code } }, { ...terminal, signature: null }),
  );
}

export function gamesText({ items, nextCursor }: Page<GameSummary>, terminal: Terminal): string {
  const games = items.map(({ kind, status, yourTurn, outcome, score, createdAt, links }) => {
    const { title } = terminal.rulebook.rulesOf(kind);
    const standing = yourTurn ? 'yourTurn' : (outcome ?? status);
    return curl(
      phrase('caption.game', {
        title,
        date: createdAt.slice(0, 10),
        standing,
        hasScore: score !== null,
        score: score ?? 0,
      }),
      { path: links.self },
      terminal,
    );
  });
  return screen(
    heading(phrase('terminal.games')),
    ...(games.length > 0 ? games : [paragraph(phrase('terminal.noGames'))]),
    curlToPage(phrase('caption.nextPage'), nextCursor, terminal),
  );
}

export function statsText({ items }: PlayerStats, { rulebook }: Terminal): string {
  if (items.length === 0) return screen(heading(phrase('terminal.stats')), paragraph(phrase('terminal.noStats')));
  const rows = items.map(({ kind, played, won, lost, drawn, dailyStreak, rating }) => [
    rulebook.rulesOf(kind).title,
    ...[played, won, lost, drawn].map(String),
    dailyStreak > 0 ? phrase('terminal.days', { days: dailyStreak }) : '',
    String(rating ?? ''),
  ]);
  const bests = items.flatMap(({ kind, boards }) =>
    boards.flatMap(({ board, best, seconds, rank }) => {
      const title = rulebook.rulesOf(kind).scoring?.boards[board] ?? board;
      return paragraph(
        seconds === null
          ? phrase('terminal.best', { title, best, rank })
          : phrase('terminal.timedBest', { title, best, seconds, rank }),
      );
    }),
  );
  return screen(
    heading(phrase('terminal.stats')),
    table(
      [
        [
          phrase('column.game'),
          phrase('column.played'),
          phrase('column.won'),
          phrase('column.lost'),
          phrase('column.drawn'),
          phrase('column.dailyStreak'),
          phrase('column.rating'),
        ],
        ...rows,
      ],
      ['left', 'right', 'right', 'right', 'right', 'right', 'right'],
    ),
    bests,
  );
}
