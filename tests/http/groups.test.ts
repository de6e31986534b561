import { bodyOf, refusal, useApi } from '../support/api';
import { bearer } from '../support/online';
import { makeGroup, makeMember, makePlayer, signedIn } from '../support/people';
import { simonScoring } from '../support/players';

const admin = bearer('the-admin-token-of-this-test');
const api = useApi({ ADMIN_TOKEN: 'the-admin-token-of-this-test' });
const MINE = '/v1/groups/mine';

const shown = (group) => ({ ...group, key: undefined, headers: undefined });
const joinWith = (code, name = 'Heron') => api.post('/v1/players', { name, code });
const makeList = async (headers, name = 'Birds') =>
  bodyOf(await api.post('/v1/word-lists', { name, words: ['heron', 'egret'] }, headers), 201);
const makeChallenge = async (headers, title = 'Week 1') =>
  bodyOf(await api.post('/v1/challenges', { kind: 'simon', title }, headers), 201);

describe('a group', () => {
  test('is by default open, private and on UTC, and its key is shown once', async () => {
    const response = await api.post('/v1/groups', { name: 'Class 4' });
    const group = bodyOf(response, 201);
    expect(group).toMatchObject({ name: 'Class 4', timeZone: 'UTC', public: false, open: true });
    expect(group.key).toMatch(/^parlour_group_[\w-]{22,}$/);
    for (const url of [response.headers.location, MINE]) {
      expect(bodyOf(await api.get(url, bearer(group.key)))).toEqual(shown(group));
    }
  });

  test.each(['Europe/Lisbon', 'Asia/Kolkata', 'Europe/Kyiv', 'America/Argentina/Buenos_Aires'])(
    'keeps the time zone %s',
    async (timeZone) => {
      expect((await makeGroup(api, { timeZone })).timeZone).toBe(timeZone);
    },
  );

  test.each([
    {},
    { name: '' },
    { name: ' ' },
    { name: 'a\0b' },
    { name: 'a'.repeat(81) },
    { name: 'Class 4', timeZone: 'Mars/Olympus' },
    { name: 'Class 4', public: 'yes' },
    { name: 'Class 4', joinCode: 'BCDFGHJKMN' },
  ])('is not made from %j', async (body) => {
    expect(refusal(await api.post('/v1/groups', body))).toBe('400 invalid-request');
  });

  test('shows a member no join code, and is not found as `mine` by a player of no group', async () => {
    const group = await makeGroup(api);
    const member = await makeMember(api, group, 'Otter');
    expect(bodyOf(await api.get(MINE, member.headers))).toEqual({ ...shown(group), joinCode: null });
    expect(refusal(await api.get(MINE, (await makePlayer(api, 'Otter')).headers))).toBe('404 not-found');
    expect(refusal(await api.get('/v1/groups/0123456789abcdef0123', group.headers))).toBe('404 not-found');
    expect(refusal(await api.delete(MINE, admin))).toBe('403 forbidden');
  });

  test('changes only in what PATCH names', async () => {
    const group = await makeGroup(api, { timeZone: 'Europe/Lisbon' });
    let expected = shown(group);
    for (const patch of [{}, { name: 'Class 5' }, { public: true }, { open: false }]) {
      expected = { ...expected, ...patch };
      expect(bodyOf(await api.patch(MINE, patch, group.headers))).toEqual(expected);
    }
    for (const patch of [{ timeZone: 'UTC' }, { joinCode: 'B' }, { keyDigest: 'x' }, { name: ' ' }, { open: null }]) {
      expect(refusal(await api.patch(MINE, patch, group.headers))).toBe('400 invalid-request');
    }
    expect(bodyOf(await api.get(MINE, group.headers))).toEqual(expected);
  });

  test('takes members by code only while it is open, and then does not tell which names are taken', async () => {
    const group = await makeGroup(api);
    await makeMember(api, group, 'Otter');
    await api.patch(MINE, { open: false }, group.headers);
    for (const name of ['Heron', 'Otter']) expect(refusal(await joinWith(group.joinCode, name))).toBe('403 forbidden');
    expect((await makePlayer(api, 'Egret', group.headers)).group).toBe(group.id);
    await api.patch(MINE, { open: true }, group.headers);
    expect((await joinWith(group.joinCode)).status).toBe(201);
  });

  test('lets anyone read its boards while it is public, but never its members or their external ids', async () => {
    const group = await makeGroup(api, { public: true });
    const member = await makePlayer(api, { name: 'Otter', externalId: '7' }, group.headers);
    const game = await simonScoring(signedIn(api, member.headers), 1);
    const board = `/v1/leaderboards/simon?group=${group.id}`;
    expect(bodyOf(await api.get(board)).items).toMatchObject([{ name: 'Otter', externalId: null }]);
    expect((await api.read(game)).highScore.top).toMatchObject([{ name: 'Otter', externalId: null }]);
    for (const path of ['', '/players', '/challenges']) {
      expect(refusal(await api.get(`/v1/groups/${group.id}${path}`))).toBe('401 unauthorized');
    }

    await api.patch(MINE, { public: false }, group.headers);
    expect(refusal(await api.get(board))).toBe('401 unauthorized');
    expect((await api.read(game)).highScore.top).toEqual([]);
  });
});

describe('renewing', () => {
  test('the join code stops the old one, and members stay', async () => {
    const group = await makeGroup(api);
    const member = await makeMember(api, group, 'Otter');
    const { joinCode } = bodyOf(await api.post(`${MINE}/join-code`, undefined, group.headers));
    expect([(await joinWith(group.joinCode)).status, (await joinWith(joinCode)).status]).toEqual([404, 201]);
    expect((await api.get(MINE, member.headers)).status).toBe(200);
  });

  test.each(['the key', 'the admin'])("the key, by %s, stops the old one but no member's token", async (who) => {
    const group = await makeGroup(api);
    const member = await makeMember(api, group, 'Otter');
    const by = who === 'the key' ? group.headers : admin;
    const renewed = bodyOf(await api.post(`/v1/groups/${group.id}/key`, undefined, by));
    expect(shown(renewed)).toEqual(shown(group));
    const answers = await Promise.all(
      [group.key, renewed.key, member.token].map((each) => api.get(MINE, bearer(each))),
    );
    expect(answers.map(({ status }) => status)).toEqual([401, 200, 200]);
  });
});

describe("what is a group's own", () => {
  test.each([
    ['players', (headers, name) => makePlayer(api, name, headers)],
    ['challenges', makeChallenge],
    ['word-lists', makeList],
  ])('its %s come in pages, newest first', async (path, make) => {
    const [{ headers }, other] = [await makeGroup(api), await makeGroup(api)];
    await make(other.headers, 'Otter');
    const ids = [];
    for (const name of ['Otter', 'Heron', 'Egret']) {
      api.time = Date.UTC(2030, 5, 1, ids.length);
      ids.unshift((await make(headers, name)).id);
    }
    bodyOf(await api.get('/v1/daily', headers));
    const first = bodyOf(await api.get(`${MINE}/${path}?limit=2`, headers));
    const last = bodyOf(await api.get(`${MINE}/${path}?limit=2&cursor=${first.nextCursor}`, headers));
    expect([first, last].map(({ items }) => items.map(({ id }) => id))).toEqual([ids.slice(0, 2), ids.slice(2)]);
    expect(last.nextCursor).toBeNull();
  });

  test("is what its key makes, also for a member, but not what a member's token makes", async () => {
    const group = await makeGroup(api);
    const member = await makePlayer(api, { name: 'Otter', externalId: '7' }, group.headers);
    const acting = { ...group.headers, 'Parlour-Player': '7' };
    expect((await makeChallenge(acting)).group).toBe(group.id);
    expect((await makeChallenge(member.headers)).group).toBeNull();
    const upload = bodyOf(await api.post('/v1/word-lists/upload?name=Fish', 'pike\ncarp\nroach', acting), 201);
    await makeList(member.headers);
    expect(bodyOf(await api.get(`${MINE}/word-lists`, group.headers)).items).toEqual([
      { id: upload.id, name: 'Fish', language: 'en', count: 3 },
    ]);
  });

  test('a member sees their own attempt in the list of challenges, and the key can remove its entry', async () => {
    const group = await makeGroup(api);
    const [otter, heron] = [await makeMember(api, group, 'Otter'), await makeMember(api, group, 'Heron')];
    const challenge = await makeChallenge(group.headers);
    const game = await simonScoring(signedIn(api, otter.headers), 2, { challenge: challenge.id });
    const attemptOf = async ({ headers }) => bodyOf(await api.get(`${MINE}/challenges`, headers)).items[0].attempt;
    expect(await Promise.all([otter, heron, group].map(attemptOf))).toEqual([
      { gameId: game.id, status: 'over', score: 2, rankedScore: 2, gaveUp: false, unrankedBecause: null },
      null,
      null,
    ]);
    bodyOf(await api.delete(`/v1/scores/${game.highScore.entryId}`, group.headers), 204);
    expect(bodyOf(await api.get(challenge.links.leaderboard, heron.headers)).items).toEqual([]);
  });
});
