import { bodyOf, useApi } from '../support/api';
import { bearer } from '../support/online';
import { makeGroup, makeMember, makePlayer } from '../support/people';

const ADMIN_TOKEN = 'the-admin-token-of-this-test';
const admin = bearer(ADMIN_TOKEN);
const api = useApi({ ADMIN_TOKEN, CREATORS: 'admin' });
let group, player, member;

beforeAll(async () => {
  group = await makeGroup(api, {}, admin);
  player = await makePlayer(api, 'Otter', admin);
  member = await makeMember(api, group, 'Otter');
});

describe('with CREATORS=admin', () => {
  test.each([
    ['/v1/players', { name: 'Heron' }, 201],
    ['/v1/groups', { name: 'Class 5' }, 403],
    ['/v1/challenges', { kind: 'simon', title: 'Week 1' }, 201],
    ['/v1/word-lists', { name: 'Birds', words: ['heron'] }, 201],
    ['/v1/word-lists/upload', 'heron\negret', 201],
  ])("POST %s is the admin's, and a key's for what is its own", async (url, body, forKey) => {
    // The refused come last, with the same Idempotency-Key, which must not let them in.
    const key = { 'Idempotency-Key': `one key for ${url}` };
    const statuses = [];
    for (const headers of [admin, group.headers, {}, bearer('plain'), player.headers, member.headers]) {
      statuses.push((await api.post(url, body, { ...headers, ...key })).status);
    }
    expect(statuses).toEqual([201, forKey, 401, 401, 403, 403]);
  });

  test('anyone may still play, and carry a player to another device', async () => {
    expect((await api.deal('simon')).status).toBe('playing');
    expect((await api.deal('simon', { daily: true }, player.headers)).ranked).toBe(true);
    const { code } = bodyOf(await api.post('/v1/players/me/codes', undefined, player.headers), 201);
    expect(bodyOf(await api.post('/v1/players', { code })).id).toBe(player.id);
  });
});
