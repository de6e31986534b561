import { digest } from '../../src/common/secrets';
import { bodyOf, refusal, useApi } from '../support/api';
import { bearer } from '../support/online';
import { makeGroup, makeMember, makePlayer, signedIn } from '../support/people';
import { simonScoring } from '../support/players';
import { findStored } from '../support/stored-text';

const api = useApi();
const post = (body, headers?) => api.post('/v1/players', body, headers);
const me = (headers) => api.get('/v1/players/me', headers);
const statusOf = async (token) => (await me(bearer(token))).status;
const codeFor = async ({ headers }, id = 'me') =>
  bodyOf(await api.post(`/v1/players/${id}/codes`, undefined, headers), 201);

describe('making a player', () => {
  test('a name makes a player of no group, whose token is shown once', async () => {
    api.time = '2030-06-01T10:00:00.000Z';
    const response = await post({ name: ' Otter ' });
    const { token, ...profile } = bodyOf(response, 201);
    expect(profile).toEqual({
      id: profile.id,
      name: 'Otter',
      externalId: null,
      timeZone: 'UTC',
      group: null,
      banned: false,
      createdAt: api.time,
    });
    expect(token).toMatch(/^parlour_player_[\w-]{22,}$/);
    expect(bodyOf(await me(bearer(token)))).toEqual(profile);
    expect(bodyOf(await api.get(response.headers.location, bearer(token)))).toEqual(profile);
  });

  test('players of no group may share a name', async () => {
    expect((await makePlayer(api, 'Otter')).id).not.toBe((await makePlayer(api, 'Otter')).id);
  });

  test('a join code, however it is copied down, or the key makes a member', async () => {
    const group = await makeGroup(api);
    const code = group.joinCode.toLowerCase().replace(/^.{5}/, '$& ');
    expect(await makePlayer(api, { name: 'Otter', code })).toMatchObject({ group: group.id, externalId: null });
    expect(await makePlayer(api, 'Heron', group.headers)).toMatchObject({ group: group.id, externalId: null });
  });

  test("a member's token lets nobody into the group", async () => {
    const member = await makeMember(api, await makeGroup(api), 'Otter');
    expect((await makePlayer(api, 'Heron', member.headers)).group).toBeNull();
  });

  test('an external id again gives the same member, renamed, with one more token', async () => {
    const group = await makeGroup(api);
    const acting = { ...group.headers, 'Parlour-Player': 'chat:1' };
    const first = await makePlayer(api, { name: 'Otter', externalId: 'chat:1' }, group.headers);
    expect(bodyOf(await me(acting))).toMatchObject({ id: first.id, name: 'Otter', externalId: 'chat:1' });

    const again = bodyOf(await post({ name: 'Heron', externalId: 'chat:1' }, group.headers), 200);
    expect(again.token).not.toBe(first.token);
    for (const headers of [acting, first.headers, bearer(again.token)]) {
      expect(bodyOf(await me(headers))).toMatchObject({ id: first.id, name: 'Heron' });
    }
  });

  test('one external id sent many times at once makes one member', async () => {
    const { headers } = await makeGroup(api);
    const answers = await Promise.all([1, 2, 3, 4].map(() => post({ name: 'Otter', externalId: '1' }, headers)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 201]);
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
  });

  test('an external id is any 1 to 128 visible ASCII characters, and letter case counts', async () => {
    const { headers } = await makeGroup(api);
    for (const externalId of ['a', 'A', '%', '"a,b"\\', '~'.repeat(128)]) {
      const { id } = await makePlayer(api, { name: 'Otter', externalId }, headers);
      expect(bodyOf(await me({ ...headers, 'Parlour-Player': externalId })).id).toBe(id);
    }
    for (const externalId of ['', 'a b', 'é', 'a\n', '~'.repeat(129), 7, null]) {
      expect(refusal(await post({ name: 'Otter', externalId }, headers))).toBe('400 invalid-request');
    }
  });

  test.each([
    [{}, '400 invalid-request'],
    [{ name: '' }, '400 invalid-request'],
    [{ name: 'a'.repeat(25) }, '400 invalid-request'],
    [{ name: 'Otter', group: 'x' }, '400 invalid-request'],
    [{ name: 'Ot\0ter' }, '422 name-not-allowed'],
    [{ name: 'shit' }, '422 name-not-allowed'],
    [{ name: 'Otter', externalId: '1' }, '401 unauthorized'],
    [{ name: 'Otter', code: 'BCDFGHJKMN' }, '404 not-found'],
    [{ name: 'Otter', code: '' }, '404 not-found'],
    [{ name: 'Otter', code: '\0' }, '404 not-found'],
    [{ code: 'BCDFGHJKMN' }, '404 not-found'],
    [{ code: '' }, '404 not-found'],
  ])('%j is %s', async (body, expected) => {
    expect(refusal(await post(body))).toBe(expected);
  });

  test('a key must send a name, and no join code', async () => {
    const { headers, joinCode } = await makeGroup(api);
    for (const body of [{ externalId: '1' }, { externalId: '1', code: joinCode }, { name: 'Otter', code: joinCode }]) {
      expect(refusal(await post(body, headers))).toBe('400 invalid-request');
    }
  });
});

describe('tokens and codes', () => {
  test('the newest 20 tokens hold', async () => {
    const { headers } = await makeGroup(api);
    const tokens = [];
    const signIn = async () => tokens.push((await post({ name: 'Otter', externalId: '1' }, headers)).body.token);
    while (tokens.length < 20) await signIn();
    expect(await statusOf(tokens[0])).toBe(200);
    await signIn();
    await signIn();
    expect(await Promise.all(tokens.map(statusOf))).toEqual([401, 401, ...Array(20).fill(200)]);
  });

  test('a code brings the player to another device, once', async () => {
    const player = await makePlayer(api, 'Otter');
    const { code } = await codeFor(player);
    expect(code).toHaveLength(10);
    const answers = await Promise.all([1, 2, 3].map(() => post({ code: code.toLowerCase() })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 404, 404]);
    const { body } = answers.find(({ status }) => status === 200);
    expect(body).toMatchObject({ id: player.id, name: 'Otter' });
    expect([await statusOf(body.token), await statusOf(player.token)]).toEqual([200, 200]);
  });

  test('a code is good for an hour', async () => {
    const player = await makePlayer(api, 'Otter');
    api.time = '2030-06-01T10:00:00.000Z';
    const [early, late] = [await codeFor(player), await codeFor(player)];
    expect(early.expiresAt).toBe('2030-06-01T11:00:00.000Z');
    api.time = '2030-06-01T10:59:59.999Z';
    expect((await post({ code: early.code })).status).toBe(200);
    api.time = late.expiresAt;
    expect(refusal(await post({ code: late.code }))).toBe('404 not-found');
  });

  test("a device's code and a join code do not stand in for each other", async () => {
    const group = await makeGroup(api);
    const { code } = await codeFor(await makeMember(api, group, 'Otter'));
    expect(refusal(await post({ code: group.joinCode }))).toBe('404 not-found');
    expect(refusal(await post({ name: 'Heron', code }))).toBe('404 not-found');
    expect((await post({ code })).status).toBe(200);
  });

  test("signing out ends all of a player's tokens and codes, and nobody else's", async () => {
    const [player, other] = [await makePlayer(api, 'Otter'), await makePlayer(api, 'Heron')];
    const second = bodyOf(await post({ code: (await codeFor(player)).code }));
    const { code } = await codeFor(player);
    bodyOf(await api.delete('/v1/players/me/tokens', bearer(second.token)), 204);
    expect(await Promise.all([player, second, other].map(({ token }) => statusOf(token)))).toEqual([401, 401, 200]);
    expect(refusal(await post({ code }))).toBe('404 not-found');
  });

  test('the key lets a signed-out member in again, also to a closed group', async () => {
    const group = await makeGroup(api);
    const { id, token } = await makeMember(api, group, 'Otter');
    bodyOf(await api.patch('/v1/groups/mine', { open: false }, group.headers));
    bodyOf(await api.delete(`/v1/players/${id}/tokens`, group.headers), 204);
    const back = bodyOf(await post({ code: (await codeFor(group, id)).code }));
    expect([back.id, await statusOf(back.token), await statusOf(token)]).toEqual([id, 200, 401]);
  });

  test('tokens, keys and codes are stored only as hashes', async () => {
    const idempotency = { 'Idempotency-Key': 'a-key-that-is-long-enough' };
    const group = await makeGroup(api, {}, idempotency);
    const player = await makePlayer(api, 'Otter', idempotency);
    const { code } = await codeFor(player);
    await api.deal('tic-tac-toe', { online: true }, player.headers);
    const secrets = [group.key.slice(-22), player.token.slice(-22), code, idempotency['Idempotency-Key']];
    expect(await findStored(api, secrets)).toEqual([]);
    expect(await findStored(api, [group.key, player.token, code].map(digest))).toHaveLength(3);
  });
});

describe('a player', () => {
  test('is renamed on every board at once, while a game keeps the name that it was dealt with', async () => {
    const player = await makePlayer(api, 'Otter');
    const client = signedIn(api, player.headers);
    const game = await client.claim(await simonScoring(client, 1));
    expect(bodyOf(await client.patch('/v1/players/me', { name: 'Heron' })).name).toBe('Heron');
    for (const by of ['game', 'player']) {
      const { items } = bodyOf(await api.get(`/v1/leaderboards/simon?by=${by}`));
      expect(items).toMatchObject([{ playerId: player.id, name: 'Heron' }]);
    }
    expect((await client.read(game)).players[0].name).toBe('Otter');
    expect((await client.next(game)).players[0].name).toBe('Heron');
  });

  test.each([
    [{}, '400 invalid-request'],
    [{ name: ' ' }, '400 invalid-request'],
    [{ name: 'Heron', externalId: '1' }, '400 invalid-request'],
    [{ name: 'shit' }, '422 name-not-allowed'],
  ])('is not changed by %j', async (body, expected) => {
    const { headers } = await makePlayer(api, 'Otter');
    expect(refusal(await api.patch('/v1/players/me', body, headers))).toBe(expected);
    expect(bodyOf(await me(headers)).name).toBe('Otter');
  });

  test.each(['0123456789abcdef0123', 'mine', '%F0%9F%A6%A6', 'a%00b'])('with the id %s is not found', async (id) => {
    const { headers } = await makeGroup(api);
    expect(refusal(await api.get(`/v1/players/${id}`, headers))).toBe('404 not-found');
  });

  test('is not what `me` means to a key', async () => {
    expect(refusal(await me((await makeGroup(api)).headers))).toBe('403 forbidden');
  });
});
