import type { Page } from '../../common/paging';
import type { Challenge } from '../../contests/types';
import { heading, paragraph, screen, type Block } from '../../text/screen';
import { curl, curlToPage, type Terminal } from './curl';

export function challengeText(challenge: Challenge, terminal: Terminal): string {
  return screen(...signUp([challenge], terminal), ...blocksOf(challenge, terminal));
}

export function challengesText({ items, nextCursor }: Page<Challenge>, terminal: Terminal): string {
  return screen(
    ...signUp(items, terminal),
    ...items.flatMap((challenge) => blocksOf(challenge, terminal)),
    items.length === 0 ? ['No challenges yet.'] : [],
    curlToPage('Next page:', nextCursor, terminal),
  );
}

/** A daily puzzle needs a player, so a caller who is none is shown how to become one. */
function signUp(challenges: Challenge[], terminal: Terminal): Block[] {
  if (terminal.signature || !challenges.some(({ date, group }) => date !== null && group === null)) return [];
  return [curl('To take part, first make a player:', { path: '/v1/players', body: { name: 'Your name' } }, terminal)];
}

function blocksOf(challenge: Challenge, terminal: Terminal): Block[] {
  const { id, title, group, date, closesAt, closed, attempt, links } = challenge;
  const signed = group !== null || date !== null;
  const body = signed || terminal.signature ? { challenge: id } : { challenge: id, players: [{ name: 'Your name' }] };
  const isDone = attempt?.status === 'over';
  const sentences = [
    closed ? 'It is closed.' : closesAt && `It closes at ${closesAt}.`,
    isDone && `You have played it${attempt.score === null ? '' : `, and scored ${attempt.score}`}.`,
  ];
  return [
    [...heading(title), ...paragraph(sentences.filter(Boolean).join(' '))],
    closed || isDone ? [] : curl(attempt ? 'Carry on:' : 'Play it:', { path: links.new, body, signed }, terminal),
    curl('See its leaderboard:', { path: links.leaderboard }, terminal),
  ];
}
