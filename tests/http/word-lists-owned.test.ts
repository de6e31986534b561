import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { query } from '../support/database';
import { bearer } from '../support/online';
import { makeGroup, makeMember } from '../support/people';
import { letters } from '../support/players';

const ADMIN_TOKEN = 'a-long-enough-admin-token';
const admin = bearer(ADMIN_TOKEN);
const api = useApi({ ADMIN_TOKEN });
const second = useSecondApi(api);

async function makeList(words = ['otter', 'heron'], headers?) {
  const list = bodyOf(await api.post('/v1/word-lists', { name: 'Week 1', words }, headers), 201);
  return { ...list, url: `/v1/word-lists/${list.id}`, owner: bearer(list.ownerToken) };
}

test('the owner reads the entries back page by page, with their clues and categories', async () => {
  const words = ['Otter', { text: 'Heron', clue: 'Ερωδιός', category: 'Birds' }, { text: 'plum', clue: null }];
  const list = await makeList(words);
  const entries = [
    { line: 1, text: 'otter', written: 'Otter', clue: null, category: null },
    { line: 2, text: 'heron', written: 'Heron', clue: 'Ερωδιός', category: 'Birds' },
    { line: 3, text: 'plum', written: 'plum', clue: null, category: null },
  ];
  expect(list).toMatchObject({ entries, columns: [], doubtful: [] });

  const first = bodyOf(await second.get(`${list.url}/entries?limit=2`, list.owner));
  const last = bodyOf(await second.get(`${list.url}/entries?cursor=${first.nextCursor}`, list.owner));
  expect([first.items, last]).toEqual([entries.slice(0, 2), { items: entries.slice(2), nextCursor: null }]);
});

test.each([
  [7, '/words/1', 'must be text or a JSON object (fields: text, clue, category)'],
  [{ text: 'owl', hint: 'a bird' }, '/words/1/hint', 'is unknown'],
  [{ clue: 'a bird' }, '/words/1/text', 'is missing'],
])('the entry %j is refused by its place', async (word, pointer, detail) => {
  const { errors } = bodyOf(await api.post('/v1/word-lists', { name: 'Bad', words: ['fox', word] }), 400);
  expect(errors).toContainEqual({ pointer, detail: expect.stringContaining(detail) });
});

test('a dry run shows what would be stored, and stores nothing', async () => {
  const rows = () => query(api.environment.DATABASE_URL, 'SELECT id FROM "WordList" UNION SELECT key FROM "Receipt"');
  const key = { 'Idempotency-Key': 'one-key-for-both-requests' };
  const upload = (dryRun) =>
    api.post(`/v1/word-lists/upload?column=1&clueColumn=0&dryRun=${dryRun}`, 'chaise,chair\nporte,door', key);
  const before = await rows();
  const tried = await upload(true);
  expect(bodyOf(tried, 200)).toMatchObject({
    columns: ['chaise', 'chair'],
    entries: [
      { text: 'chair', clue: 'chaise' },
      { text: 'door', clue: 'porte' },
    ],
  });
  expect([tried.headers.location, await rows()]).toEqual([undefined, before]);
  const secrets = { id: expect.any(String), ownerToken: expect.any(String) };
  expect(bodyOf(await upload(false), 201)).toEqual({ ...tried.body, ...secrets });
  expect(refusal(await upload('perhaps'))).toBe('400 invalid-request');
});

test('a refusal that a column would settle names the columns', async () => {
  const refused = bodyOf(await api.post('/v1/word-lists/upload', 'chaise,chair\nporte,door'), 422);
  expect(refused.columns).toEqual(['chaise', 'chair']);
});

test("only its owner, its group's key and the admin read out or delete a list", async () => {
  const [group, otherGroup] = [await makeGroup(api), await makeGroup(api)];
  const member = await makeMember(api, group, 'Otter');
  const [list, otherList] = [await makeList(undefined, group.headers), await makeList()];
  const statuses = async ({ url }, headers) => [
    (await api.get(`${url}/entries`, headers)).status,
    (await api.delete(url, headers)).status,
  ];

  expect(await statuses(list, {})).toEqual([401, 401]);
  for (const stranger of [otherList.owner, otherGroup.headers, member.headers]) {
    expect(await statuses(list, stranger)).toEqual([403, 403]);
  }
  expect(await statuses(otherList, group.headers)).toEqual([403, 403]);
  expect(await statuses(list, group.headers)).toEqual([200, 204]);
  expect(await statuses(list, group.headers)).toEqual([404, 404]);
  expect(await statuses(otherList, otherList.owner)).toEqual([200, 204]);
  expect(await statuses(await makeList(), admin)).toEqual([200, 204]);

  for (const id of ['animals', 'default']) {
    expect(await statuses({ url: `/v1/word-lists/${id}` }, group.headers)).toEqual([403, 403]);
    expect(await statuses({ url: `/v1/word-lists/${id}` }, admin)).toEqual([200, 403]);
  }
  expect(await statuses({ url: '/v1/word-lists/default-first' }, admin)).toEqual([404, 404]);
});

test('a deleted list is gone on every server, but its games can finish', async () => {
  const list = await makeList(['otter']);
  const game = await second.deal('hangman', { wordList: list.id });
  const search = await second.deal('word-search', { wordList: list.id });
  bodyOf(await api.delete(list.url, list.owner), 204);

  expect(refusal(await second.get(list.url))).toBe('404 not-found');
  expect(refusal(await second.post('/v1/games/hangman/new', { wordList: list.id }))).toBe('422 invalid-setup');
  expect(refusal(await second.post(game.links.hint))).toBe('422 invalid-setup');
  expect(await second.play(game, ...letters('otter'))).toMatchObject({ status: 'over', score: 1 });
  expect(await second.play(search, { word: 'otter' })).toMatchObject({ status: 'over' });
  expect(refusal(await second.post(game.links.next))).toBe('422 invalid-setup');
});

test('a list is in use until its challenges have closed', async () => {
  const [timed, endless] = [await makeList(), await makeList()];
  const closesAt = '2090-01-01T12:00:00.000Z';
  const set = (list, more = {}) =>
    api.post('/v1/challenges', { kind: 'hangman', title: 'Week 1', options: { wordList: list.id }, ...more });
  bodyOf(await set(timed, { closesAt }), 201);
  bodyOf(await set(endless), 201);

  api.time = closesAt;
  expect(refusal(await api.delete(timed.url, timed.owner))).toBe('409 in-use');
  api.time = '2090-01-01T12:00:00.001Z';
  bodyOf(await api.delete(timed.url, timed.owner), 204);
  expect(refusal(await api.delete(endless.url, admin))).toBe('409 in-use');
});

test('a repeated request gives a token that works, and after a deletion a new list', async () => {
  const key = { 'Idempotency-Key': 'the-same-key-three-times' };
  const [first, again] = [await makeList(undefined, key), await makeList(undefined, key)];
  bodyOf(await api.delete(first.url, again.owner), 204);
  const anew = await makeList(undefined, key);
  expect(anew.id).not.toBe(first.id);
  bodyOf(await api.get(anew.url));
});
