import { bodyOf, refusal, useApi } from '../support/api';
import { letters, playFirstMoves, simonScoring, solveSaying } from '../support/players';

const api = useApi({ ADMIN_TOKEN: 'admin' });

const create = async (kind, more?) =>
  bodyOf(await api.post('/v1/challenges', { kind, title: 'Week 12', ...more }), 201);
const as = ({ id }, name) => ({ challenge: id, players: [{ name }] });
const entries = async ({ links }) => bodyOf(await api.get(links.leaderboard)).items;
const lines = async (challenge) =>
  (await entries(challenge)).map(({ rank, name, score }) => `${rank} ${name} ${score}`);

test('a class gets one word search from an uploaded list', async () => {
  const list = bodyOf(await api.post('/v1/word-lists/upload', 'because\nfriend\nisland'), 201);
  const { ownerToken, ...challenge } = await create('word-search', { options: { wordList: list.id, size: 8 } });
  expect(challenge.id).toMatch(/^[A-Z2-9]{7}$/);
  expect(ownerToken).toHaveLength(22);
  expect(bodyOf(await api.get(`/v1/challenges/${challenge.id.toLowerCase()}`))).toEqual({
    ...challenge,
    wordList: null,
  });

  const pupils = Array.from({ length: 30 }, (_item, index) => as({ id: challenge.id.toLowerCase() }, `Pupil ${index}`));
  const games = await Promise.all(pupils.map((options) => api.deal('word-search', options)));
  expect(new Set(games.map(({ view }) => view.grid.join())).size).toBe(1);
  expect(games.filter(({ ranked }) => ranked)).toHaveLength(30);
  expect(games[0].challenge).toBe(challenge.id);

  const words = ['because', 'friend', 'island'].map((word) => ({ word }));
  await api.play(games[0], { word: 'zzz' }, ...words);
  const best = await api.play(games[1], ...words);
  expect(await lines(challenge)).toEqual(['1 Pupil 1 3', '2 Pupil 0 2']);
  expect(best.highScore).toMatchObject({ board: challenge.board, rank: 1, entryId: expect.any(String) });
  expect(bodyOf(await api.get(`/v1/leaderboards/${challenge.board}`)).items).toEqual(best.highScore.top);
  expect(bodyOf(await api.get('/v1/leaderboards/word-search')).items).toEqual([]);
  expect(refusal(await api.put(best.links.score, { name: 'Other' }))).toBe('409 already-claimed');
});

test('only the first attempt under a name is ranked, also when several start at once', async () => {
  const challenge = await create('where-is-it');
  const games = await Promise.all(
    ['Zoë', 'ZOË', 'zoe\u0308', 'Zoë'].map((name) => api.deal('where-is-it', as(challenge, name))),
  );
  expect(games.map(({ unrankedBecause }) => unrankedBecause).sort()).toEqual([
    null,
    ...Array(3).fill('repeat-attempt'),
  ]);
  for (const game of games) await playFirstMoves(api, game);

  const second = await playFirstMoves(api, await api.next(games.find(({ ranked }) => ranked)));
  expect(second.unrankedBecause).toBe('repeat-attempt');
  expect(await entries(challenge)).toHaveLength(1);
});

test('a deal repeated with its key gets the first attempt back, and any other key does not', async () => {
  const options = as(await create('simon'), 'Otter');
  const deal = (key) => api.deal('simon', options, { 'Idempotency-Key': key });
  const [first, ...copies] = await Promise.all(['k', 'k', 'k'].map(deal));
  expect([first.ranked, copies, await deal('k')]).toEqual([true, [first, first], first]);
  expect((await deal('other')).unrankedBecause).toBe('repeat-attempt');
});

test("a deal's key finds the attempt in a later round, and is free for a move", async () => {
  const options = as(await create('hangman', { options: { wordList: 'sayings' } }), 'Otter');
  const key = { 'Idempotency-Key': 'k' };
  const first = await api.deal('hangman', options, key);
  const second = await api.next(await solveSaying(api, first));
  const moved = bodyOf(await api.post(second.links.play, { letter: 'e' }, key));
  expect(moved.version).toBe(1);
  expect(await api.deal('hangman', options, key)).toEqual(moved);
});

test('a hangman streak is one attempt, at the same series for all', async () => {
  const challenge = await create('hangman', { options: { wordList: 'sayings' } });
  const streakOf = async (name) => {
    const first = await solveSaying(api, await api.deal('hangman', as(challenge, name)));
    const second = await solveSaying(api, await api.next(first));
    const afresh = await solveSaying(api, await api.next(await api.next(second)));
    return [first.view.answer, second.view.answer, afresh.unrankedBecause];
  };
  const streak = await streakOf('A');
  expect(await streakOf('B')).toEqual([streak[0], streak[1], 'repeat-attempt']);
  expect(await lines(challenge)).toEqual(['1 B 2', '1 A 2']);
});

test('nothing is ranked after it closes', async () => {
  api.time = '2030-06-01T12:00:00Z';
  const challenge = await create('hangman', { options: { word: 'otter' }, closesAt: '2030-06-01T15:00+02:00' });
  expect(challenge).toMatchObject({ closesAt: '2030-06-01T13:00:00.000Z', closed: false });
  const early = await api.play(await api.deal('hangman', as(challenge, 'Early')), ...letters('otter'));
  const slow = await api.deal('hangman', as(challenge, 'Slow'));
  expect(JSON.stringify([challenge, slow])).not.toContain('otter');

  api.time = '2030-06-01T13:00:01Z';
  expect(bodyOf(await api.get(challenge.links.self)).closed).toBe(true);
  expect((await api.read(early)).ranked).toBe(true);
  expect((await api.read(slow)).unrankedBecause).toBe('challenge-closed');
  expect((await api.deal('hangman', as(challenge, 'Early'))).unrankedBecause).toBe('challenge-closed');
  await api.play(slow, ...letters('otter'));
  expect(refusal(await api.put(slow.links.score, { name: 'Slow' }))).toBe('409 not-ranked');
  expect(await lines(challenge)).toEqual(['1 Early 1']);
});

test("its owner may remove its entries, and no one else's", async () => {
  const [mine, theirs] = [await create('simon'), await create('simon')];
  const owner = { Authorization: `Bearer ${mine.ownerToken}` };
  const urlOf = ({ highScore }) => `/v1/scores/${highScore.entryId}`;
  const other = urlOf(await simonScoring(api, 1, as(theirs, 'A')));
  expect(refusal(await api.delete(other, owner))).toBe('403 forbidden');
  expect(refusal(await api.delete(urlOf(await api.claim(await simonScoring(api, 1), 'A')), owner))).toBe(
    '403 forbidden',
  );
  expect((await api.delete(urlOf(await simonScoring(api, 1, as(mine, 'A'))), owner)).status).toBe(204);
  expect((await api.delete(other, { Authorization: 'Bearer admin' })).status).toBe(204);
  expect([await entries(mine), await entries(theirs)]).toEqual([[], []]);
});

test.each([
  [{ kind: 'chess' }, '400 invalid-request', '`kind` must be one of'],
  [{ options: { pairs: 99 } }, '400 invalid-request', '`options/pairs` must be a whole number from 2 to 32'],
  [{ options: { seed: 'x' } }, '400 invalid-request', 'Choose from: pairs.'],
  [{ title: ' ' }, '400 invalid-request', 'not blank'],
  [{ title: 'a\u0000' }, '400 invalid-request', 'plain text'],
  [{ closesAt: '2099-02-30T10:00:00Z' }, '400 invalid-request', 'such as'],
  [{ closesAt: '2099-13-01T10:00:00Z' }, '400 invalid-request', 'such as'],
  [{ closesAt: '2099-02-03T10:00:00' }, '400 invalid-request', 'zone'],
  [{ closesAt: '2001-01-01T00:00:00Z' }, '422 invalid-setup', 'has passed'],
  [{ kind: 'word-search', options: { size: 6, wordCount: 60 } }, '422 invalid-setup', 'no room'],
])('making one with %j is refused', async (change, expected, advice) => {
  const response = await api.post('/v1/challenges', { kind: 'memory', title: 'T', ...change });
  expect([refusal(response), response.body.detail]).toEqual([expected, expect.stringContaining(advice)]);
});

test.each([
  ['memory', { challenge: 'no\u0000' }, 'no such challenge'],
  ['memory', { players: [{}] }, 'under a name'],
  ['memory', { pairs: 2, seed: 'x' }, 'Leave out: pairs, seed'],
  ['simon', {}, '/v1/games/memory/new'],
])('taking part in %s with %j is refused, and costs no attempt', async (kind, change, advice) => {
  const options = as(await create('memory'), 'A');
  const response = await api.post(`/v1/games/${kind}/new`, { ...options, ...change });
  expect([refusal(response), response.body.detail]).toEqual(['422 invalid-setup', expect.stringContaining(advice)]);
  expect((await api.deal('memory', options)).ranked).toBe(true);
});
