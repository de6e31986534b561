import type { Page } from '../../common/paging';
import type { Group, PlayerProfile } from '../../people/types';
import { heading, paragraph, screen, table } from '../../text/screen';
import { curl, curlToPage, keepSecret, type Terminal } from './curl';

export function groupText(group: Group & { key?: string }, terminal: Terminal): string {
  const { id, name, timeZone, open, joinCode, key } = group;
  const own = key === undefined ? terminal : { ...terminal, signature: { variable: 'KEY' } };
  const joining = { path: '/v1/players', body: { code: joinCode, name: 'Your name' } };
  return screen(
    heading(name),
    paragraph(
      `Group ${id}, on the time of ${timeZone}. Its boards are ${group.public ? 'public' : 'private'}, and it is ` +
        `${open ? 'open' : 'closed'} to newcomers.`,
    ),
    key === undefined ? [] : keepSecret('Keep its key for the commands below. It is not shown again:', 'KEY', key),
    joinCode !== null && open ? curl('To join, a player runs:', joining, { ...terminal, signature: null }) : [],
    joinCode === null ? [] : curl('See the members:', { path: `/v1/groups/${id}/players` }, own),
    curl("See today's puzzles:", { path: '/v1/daily' }, own),
  );
}

export function membersText({ items, nextCursor }: Page<PlayerProfile>, terminal: Terminal): string {
  const rows = items.map(({ id, name }) => [id, name]);
  return screen(
    heading('Members'),
    rows.length > 0 ? table([['Id', 'Name'], ...rows], ['left', 'left']) : ['No members yet.'],
    curlToPage('Next page:', nextCursor, terminal),
  );
}
