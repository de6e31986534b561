import type { Page } from '../../common/paging';
import type { Challenge, CreatedChallenge } from '../../contests/types';
import { phrase } from '../../kit/message';
import { heading, paragraph, screen, type Block } from '../../terminal/screen';
import { say } from '../../text/say';
import { curl, curlToPage, keepSecret, type Terminal } from './curl';

export function challengeText(challenge: Challenge, terminal: Terminal): string {
  return screen(...signUp([challenge], terminal), ...blocksOf(challenge, terminal));
}

export function newChallengeText(challenge: CreatedChallenge, terminal: Terminal): string {
  const { ownerToken } = challenge;
  return screen(
    ...signUp([challenge], terminal),
    ...blocksOf(challenge, terminal),
    keepSecret(phrase('caption.keepOwnerToken'), 'OWNER', ownerToken),
  );
}

export function challengesText({ items, nextCursor }: Page<Challenge>, terminal: Terminal): string {
  return screen(
    ...signUp(items, terminal),
    ...items.flatMap((challenge) => blocksOf(challenge, terminal)),
    items.length === 0 ? paragraph(phrase('terminal.noChallenges')) : [],
    curlToPage(phrase('caption.nextPage'), nextCursor, terminal),
  );
}

/** A daily puzzle or an arena needs a player, so a caller who is none is shown how to become one. */
function signUp(challenges: Challenge[], terminal: Terminal): Block[] {
  if (terminal.signature || !challenges.some(({ date, arena, group }) => (date ?? arena) !== null && group === null))
    return [];
  return [
    curl(
      phrase('caption.makePlayer'),
      { path: '/v1/players', body: { name: say(phrase('terminal.yourName')) } },
      terminal,
    ),
  ];
}

function blocksOf(challenge: Challenge, terminal: Terminal): Block[] {
  const { id, title, group, date, opensAt, closesAt, closed, live, arena, attempt, links } = challenge;
  const signed = (group ?? date ?? arena) !== null;
  const body =
    signed || terminal.signature
      ? { challenge: id }
      : { challenge: id, players: [{ name: say(phrase('terminal.yourName')) }] };
  const isDone = attempt?.status === 'over' && !arena;
  const sentences = [
    arena !== null && phrase('terminal.arena'),
    live && phrase('terminal.live'),
    !closed && opensAt !== null && phrase('terminal.opensAt', { opensAt }),
    closed ? phrase('terminal.closed') : closesAt !== null && phrase('terminal.closesAt', { closesAt }),
    arena !== null && attempt !== null && phrase('terminal.points', { points: attempt.score ?? 0 }),
    isDone &&
      (attempt.score === null ? phrase('terminal.played') : phrase('terminal.scored', { score: attempt.score })),
  ];
  return [
    [...heading(title), ...paragraph(sentences.filter((sentence) => sentence !== false))],
    closed || isDone
      ? []
      : curl(
          attempt ? phrase('caption.carryOn') : phrase('caption.playIt'),
          { path: links.new, body, signed },
          terminal,
        ),
    curl(phrase('caption.seeItsBoard'), { path: links.leaderboard }, terminal),
    (live || arena) && !closed ? curl(phrase('caption.followBoard'), { path: links.events }, terminal) : [],
  ];
}
