import type { Page } from '../../common/paging';
import { counted } from '../../kit/wording';
import type { DeviceCode, PlayerProfile } from '../../people/types';
import type { GameSummary } from '../../play/types';
import type { PlayerStats } from '../../scores/types';
import { heading, paragraph, screen, table } from '../../text/screen';
import { curl, curlToPage, keepSecret, type Terminal } from './curl';

export function playerText({ id, name, group, token }: PlayerProfile & { token?: string }, terminal: Terminal): string {
  const own = token === undefined ? terminal : { ...terminal, signature: { variable: 'TOKEN' } };
  return screen(
    heading(name),
    [`Player ${id}${group === null ? '' : `, in group ${group}`}`],
    token === undefined
      ? []
      : keepSecret('Keep your token for the commands below. It is not shown again:', 'TOKEN', token),
    curl("See today's puzzles:", { path: '/v1/daily' }, own),
    curl('See the games:', { path: `/v1/players/${id}/games` }, own),
    curl('See the stats:', { path: `/v1/players/${id}/stats` }, own),
  );
}

export function codeText({ code, expiresAt }: DeviceCode, terminal: Terminal): string {
  return screen(
    heading(`Your code is ${code}`),
    [`It works once, until ${expiresAt}.`],
    curl('On the other device, run:', { path: '/v1/players', body: { code } }, { ...terminal, signature: null }),
  );
}

export function gamesText({ items, nextCursor }: Page<GameSummary>, terminal: Terminal): string {
  const games = items.map(({ kind, status, yourTurn, outcome, score, createdAt, links }) => {
    const facts = [yourTurn ? 'your turn' : (outcome ?? status), ...(score === null ? [] : [`score ${score}`])];
    return curl(
      `${terminal.rulebook.rulesOf(kind).title}, ${createdAt.slice(0, 10)} - ${facts.join(', ')}:`,
      { path: links.self },
      terminal,
    );
  });
  return screen(
    heading('Games'),
    ...(games.length > 0 ? games : [['No games.']]),
    curlToPage('Next page:', nextCursor, terminal),
  );
}

export function statsText({ items }: PlayerStats, { rulebook }: Terminal): string {
  if (items.length === 0) return screen(heading('Stats'), ['No finished games yet.']);
  const rows = items.map(({ kind, played, won, lost, drawn, dailyStreak, rating }) => [
    rulebook.rulesOf(kind).title,
    ...[played, won, lost, drawn].map(String),
    dailyStreak > 0 ? counted(dailyStreak, 'day') : '',
    String(rating ?? ''),
  ]);
  const bests = items.flatMap(({ kind, boards }) =>
    boards.flatMap(({ board, best, seconds, rank }) => {
      const title = rulebook.rulesOf(kind).scoring?.boards[board] ?? board;
      return paragraph(`${title}: best ${best}${seconds === null ? '' : ` in ${seconds} s`}, number ${rank}`);
    }),
  );
  return screen(
    heading('Stats'),
    table(
      [['Game', 'Played', 'Won', 'Lost', 'Drawn', 'Daily streak', 'Rating'], ...rows],
      ['left', 'right', 'right', 'right', 'right', 'right', 'right'],
    ),
    bests,
  );
}
