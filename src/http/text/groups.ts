import type { Page } from '../../common/paging';
import { phrase } from '../../kit/message';
import type { Group, PlayerProfile } from '../../people/types';
import { heading, paragraph, screen, table } from '../../terminal/screen';
import { say } from '../../text/say';
import { curl, curlToPage, keepSecret, type Terminal } from './curl';

export function groupText(group: Group & { key?: string }, terminal: Terminal): string {
  const { id, name, timeZone, open, joinCode, key } = group;
  const own = key === undefined ? terminal : { ...terminal, signature: { variable: 'KEY' } };
  const joining = { path: '/v1/players', body: { code: joinCode, name: say(phrase('terminal.yourName')) } };
  return screen(
    heading(name),
    paragraph(phrase('terminal.group', { id, timeZone, isPublic: group.public, open })),
    key === undefined ? [] : keepSecret(phrase('caption.keepKey'), 'KEY', key),
    joinCode !== null && open ? curl(phrase('caption.joinGroup'), joining, { ...terminal, signature: null }) : [],
    joinCode === null ? [] : curl(phrase('caption.seeMembers'), { path: `/v1/groups/${id}/players` }, own),
    curl(phrase('caption.seeDaily'), { path: '/v1/daily' }, own),
  );
}

export function membersText({ items, nextCursor }: Page<PlayerProfile>, terminal: Terminal): string {
  const rows = items.map(({ id, name }) => [id, name]);
  return screen(
    heading(phrase('terminal.members')),
    rows.length > 0
      ? table([[phrase('column.id'), phrase('column.name')], ...rows], ['left', 'left'])
      : paragraph(phrase('terminal.noMembers')),
    curlToPage(phrase('caption.nextPage'), nextCursor, terminal),
  );
}
