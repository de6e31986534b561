import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { WriteQueue } from '../../src/store/engine/write-queue';
import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { query } from '../support/database';
import { useLimits } from '../support/limits';
import { bearer } from '../support/online';
import { makeGroup, makePlayer } from '../support/people';
import { simonScoring } from '../support/players';

const ADMIN_TOKEN = 'the-admin-token-of-this-test';
const newKey = () => ({ 'Idempotency-Key': randomUUID() });
const keyOf = (length) => ({ 'Idempotency-Key': randomUUID().repeat(9).slice(0, length) });
const isReplayed = ({ headers }) => headers['idempotent-replayed'] === 'true';

describe('with an Idempotency-Key', () => {
  const api = useApi({ ADMIN_TOKEN });
  const second = useSecondApi(api);
  const me = (token) => api.get('/v1/players/me', bearer(token));

  describe.each([
    ['/v1/players', 'Player', { name: 'Otter' }, { name: 'Heron' }],
    ['/v1/groups', 'Group', { name: 'Class 4', public: true }, { name: 'Class 4' }],
    ['/v1/challenges', 'Challenge', { kind: 'simon', title: 'Week 1' }, { kind: 'memory', title: 'Week 1' }],
    ['/v1/word-lists', 'WordList', { name: 'Birds', words: ['heron'] }, { name: 'Birds', words: ['egret'] }],
    ['/v1/word-lists/upload', 'WordList', 'heron\negret', 'heron\nstork'],
  ])('POST %s', (url, table, body, otherBody) => {
    const count = async () => (await query(api.environment.DATABASE_URL, `SELECT id FROM "${table}"`)).length;
    const idFrom = async (headers) => bodyOf(await api.post(url, body, headers), 201).id;

    test('gives the same answer again, on any server and whatever the order of the fields', async () => {
      const key = newKey();
      const first = await api.post(url, body, key);
      const reordered = typeof body === 'string' ? body : Object.fromEntries(Object.entries(body).reverse());
      const again = await second.post(url, reordered, key);
      expect([bodyOf(again, 201), again.headers.location]).toEqual([bodyOf(first, 201), first.headers.location]);
      expect([first, again].map(isReplayed)).toEqual([false, true]);
    });

    test('makes one thing of copies that come at once', async () => {
      const [key, before] = [newKey(), await count()];
      const answers = await Promise.all([api, second, api, second].map((server) => server.post(url, body, key)));
      expect(answers.map((answer) => bodyOf(answer, 201))).toEqual(Array(4).fill(answers[0].body));
      expect([answers.filter(isReplayed).length, await count()]).toEqual([3, before + 1]);
    });

    test('makes another after a day, which can be repeated in turn', async () => {
      const key = newKey();
      const ids = [];
      for (api.time of ['2030-06-01T10:00Z', '2030-06-02T09:59Z', '2030-06-02T10:01Z', '2030-06-02T10:02Z']) {
        ids.push(await idFrom(key));
      }
      expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 2]);
    });

    test.each([0, 15])('refuses a key of %i characters, and makes nothing', async (length) => {
      const before = await count();
      expect(bodyOf(await api.post(url, body, keyOf(length)), 400).errors).toMatchObject([
        { pointer: 'Idempotency-Key' },
      ]);
      expect(await count()).toBe(before);
    });

    test.each([16, 300])('heeds a key of %i characters', async (length) => {
      const key = keyOf(length);
      expect(await idFrom(key)).toBe(await idFrom(key));
    });

    test('refuses the key with another body', async () => {
      const key = newKey();
      const id = await idFrom(key);
      expect(refusal(await api.post(url, otherBody, key))).toBe('422 idempotency-key-reused');
      expect(await idFrom(key)).toBe(id);
    });

    test("gives no caller another's answer", async () => {
      const [group, other, key] = [await makeGroup(api), await makeGroup(api), newKey()];
      const member = await makePlayer(api, { name: 'Egret', externalId: '7' }, group.headers);
      const acting = { ...other.headers, 'Parlour-Player': '7' };
      const otherMember = await makePlayer(api, { name: 'Egret', externalId: '7' }, other.headers);
      const ids = [];
      for (const headers of [bearer(ADMIN_TOKEN), {}, group.headers, member.headers, acting, otherMember.headers]) {
        ids.push(await idFrom({ ...headers, ...key }));
      }
      expect(new Set(ids).size).toBe(ids.length);
    });
  });

  test("an upload's query counts as part of its body", async () => {
    const key = newKey();
    bodyOf(await api.post('/v1/word-lists/upload?name=Birds', 'heron', key), 201);
    expect(refusal(await api.post('/v1/word-lists/upload?name=Fish', 'heron', key))).toBe('422 idempotency-key-reused');
  });

  test('a refused request does not use up its key', async () => {
    const key = newKey();
    expect((await api.post('/v1/players', { name: ' ' }, key)).status).toBe(400);
    expect((await api.post('/v1/players', { name: 'Otter' }, key)).status).toBe(201);
  });

  test("a repeat's key and owner token work", async () => {
    const twice = async (url, body, key = newKey()) => (await api.post(url, body, key)) && api.post(url, body, key);
    const group = (await twice('/v1/groups', { name: 'Class 4' })).body;
    expect((await api.get('/v1/groups/mine', bearer(group.key))).status).toBe(200);
    const { id, ownerToken } = (await twice('/v1/challenges', { kind: 'simon', title: 'Week 1' })).body;
    const game = await simonScoring(api, 1, { challenge: id, players: [{ name: 'Otter' }] });
    expect((await api.delete(`/v1/scores/${game.highScore.entryId}`, bearer(ownerToken))).status).toBe(204);
  });

  test('a join is repeated although the name is taken by then, and a code although it is spent', async () => {
    const { joinCode } = await makeGroup(api);
    const copies = (body, key = newKey()) =>
      Promise.all([api, second, api].map((server) => server.post('/v1/players', body, key)));
    const [member, ...others] = (await copies({ name: 'Otter', code: joinCode })).map((each) => bodyOf(each, 201));
    expect(others).toEqual([member, member]);

    const { code } = bodyOf(await api.post('/v1/players/me/codes', undefined, bearer(member.token)), 201);
    for (const answer of await copies({ code })) expect(bodyOf(await me(bodyOf(answer, 200).token)).id).toBe(member.id);
  });

  test("a repeat's token works although twenty newer ones had pushed it out", async () => {
    const [{ headers }, key, body] = [await makeGroup(api), newKey(), { name: 'Otter', externalId: '7' }];
    const { token } = await makePlayer(api, body, { ...headers, ...key });
    for (let count = 0; count < 20; count++) await api.post('/v1/players', body, headers);
    expect((await me(token)).status).toBe(401);
    expect((await me((await makePlayer(api, body, { ...headers, ...key })).token)).status).toBe(200);
  });

  test.each([
    ['/v1/players', 'DELETE', '/v1/players/me/tokens'],
    ['/v1/players', 'DELETE', '/v1/players/me'],
    ['/v1/groups', 'POST', '/v1/groups/mine/key'],
    ['/v1/groups', 'DELETE', '/v1/groups/mine'],
  ])('a repeated POST %s does not undo %s %s', async (url, method, revocation) => {
    const key = newKey();
    const first = bodyOf(await api.post(url, { name: 'Otter' }, key), 201);
    const headers = bearer(first.token ?? first.key);
    expect((await api.send(method, revocation, undefined, headers)).ok).toBe(true);
    expect(bodyOf(await api.post(url, { name: 'Otter' }, key), 201).id).not.toBe(first.id);
    expect((await api.get('/v1/games', headers)).status).toBe(401);
  });
});

describe('with room for two lists an hour', () => {
  useLimits({ listBytesPerHour: 500 });
  const api = useApi();
  const list = { name: 'Long', words: ['a'.repeat(70), 'b'.repeat(70)] };
  afterEach(() => jest.restoreAllMocks());
  const statusWith = async (key) => (await api.post('/v1/word-lists', list, key)).status;

  test('repeats cost nothing, also when they come at once or the room is used up', async () => {
    const { commit } = WriteQueue.prototype;
    // A slow disk, so that the copies arrive while the first is being stored.
    jest.spyOn(WriteQueue.prototype, 'commit').mockImplementation(async function (write) {
      await sleep(200);
      return commit.call(this, write);
    });
    const [first, second] = [newKey(), newKey()];
    for (const key of [first, second, first]) {
      expect(await Promise.all(Array(6).fill(key).map(statusWith))).toEqual(Array(6).fill(201));
    }
    expect(await statusWith(newKey())).toBe(429);
  });
});
