import { bodyOf } from './api';
import { bearer } from './online';

/** A player, with `headers` that sign a request as them. */
export async function makePlayer(api, body, headers?) {
  const player = bodyOf(await api.post('/v1/players', typeof body === 'string' ? { name: body } : body, headers), 201);
  return { ...player, headers: bearer(player.token) };
}

/** A group, with `headers` that sign a request with its key. */
export async function makeGroup(api, body = {}, headers?) {
  const group = bodyOf(await api.post('/v1/groups', { name: 'Class 4', ...body }, headers), 201);
  return { ...group, headers: bearer(group.key) };
}

export function makeMember(api, group, name) {
  return makePlayer(api, { name, code: group.joinCode });
}

/** The same client, but every request carries these headers. It works with the helpers in players.ts. */
export function signedIn(api, headers) {
  const client = new api.constructor();
  client.send = (method, url, body, more) => api.send(method, url, body, { ...headers, ...more });
  return client;
}
