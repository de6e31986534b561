import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeEntries } from '../../src/store/list-entries';
import { WordListStore } from '../../src/store/word-lists';
import { Api, bodyOf, refusal, useApi } from '../support/api';
import { query } from '../support/database';
import { letters } from '../support/players';
import { workbookOf } from '../words/reader/workbooks';

const api = useApi();
const manyWords = (count) =>
  Array.from(
    { length: count },
    (_item, index) => `w${index.toString().replace(/\d/g, (digit) => 'bcdfghjklm'[digit])}`,
  );

test('a list sent as JSON is tidied, kept, and in no listing', async () => {
  const response = await api.post('/v1/word-lists', { name: 'Kitchen', words: ['Kettle', 'kettle', '42'] });
  const { id, ...created } = bodyOf(response, 201);
  expect(created).toMatchObject({
    language: 'en',
    count: 1,
    sample: ['kettle'],
    skipped: [{ line: 2 }, { line: 3, text: '42' }],
  });

  await api.restart();
  expect(bodyOf(await api.get(response.headers.location))).toEqual({
    id,
    name: 'Kitchen',
    language: 'en',
    count: 1,
    clueCount: 0,
  });
  expect((await api.get('/v1/word-lists')).text).not.toContain(id);
  const won = await api.play(await api.deal('hangman', { wordList: id }), ...letters('kettle'));
  expect(won).toMatchObject({ score: 1, unrankedBecause: 'custom-options' });
});

test('a file is taken as it was saved, categories and all', async () => {
  const file = Buffer.from('Corps;c\x9cur\r\nCorps;t\xeate\r\nCorps;pied\r\n', 'latin1');
  const list = bodyOf(await api.post('/v1/word-lists/upload?name=Le%20corps&language=fr', file), 201);
  expect(list).toMatchObject({
    name: 'Le corps',
    sample: ['cœur', 'tête', 'pied'],
    readAs: expect.stringContaining('Windows-1252'),
  });
  expect((await api.deal('hangman', { wordList: list.id })).view).toMatchObject({ category: 'Corps', wordCount: 3 });
});

test('a category is stored once, however many entries it has', async () => {
  const file = [`${'Long'.repeat(8)},Short`, 'otter,heron', ...manyWords(1000).map((word) => `${word},`)].join('\n');
  const { id } = bodyOf(await api.post('/v1/word-lists/upload', file), 201);
  const [{ entries }] = await query(api.environment.DATABASE_URL, `SELECT entries FROM "WordList" WHERE id = '${id}'`);
  expect(entries.match(/Long/g)).toHaveLength(8);
  expect(entries.length).toBeLessThan(file.length * 1.5);
});

test('entries keep their order and categories, also as 1.0.0 stored them', async () => {
  const stored = [['otter', 'Animals'], ['plum', 'Fruit'], ['kettle'], ['heron', 'Animals'], ['stoat', 'Animals']];
  const file = ['word,category', ...stored.map(([text, category = '']) => `${text},${category}`)].join('\n');
  const upload = async (body) => bodyOf(await api.post('/v1/word-lists/upload', body), 201);
  const [list, old] = [await upload(file), await upload('other')];
  const update = `UPDATE "WordList" SET entries = '${JSON.stringify(stored)}', count = NULL WHERE id = '${old.id}'`;
  await query(api.environment.DATABASE_URL, update);

  const items = stored.map(([text, category = null]) => ({ text, category }));
  for (const { id, ownerToken } of [list, old]) {
    const page = await api.get(`/v1/word-lists/${id}/entries`, { Authorization: `Bearer ${ownerToken}` });
    expect(page.body).toMatchObject({ items });
  }
});

test('a list too large to unpack between two moves is described and paged like any other', async () => {
  const words = manyWords(10_000).map((text, index) => (index % 10 === 0 ? { text, clue: 'One in ten' } : { text }));
  const { id, ownerToken } = bodyOf(await api.post('/v1/word-lists', { name: 'Long', words }), 201);
  const page = (query) => api.get(`/v1/word-lists/${id}/entries?${query}`, { Authorization: `Bearer ${ownerToken}` });
  expect((await api.get(`/v1/word-lists/${id}`)).body).toMatchObject({ count: 10_000, clueCount: 1000 });
  const { nextCursor } = (await page('limit=10')).body;
  expect((await page(`limit=1&cursor=${nextCursor}`)).body.items).toMatchObject([{ line: 11, ...words[10] }]);
  expect((await page('cursor=nonsense')).body).toMatchObject({ status: 400, errors: [{ pointer: 'cursor' }] });
});

test('workbooks sent together are each read, whatever becomes of the others', async () => {
  const files = [workbookOf([[['otter']]]), workbookOf([[]]), workbookOf([[['heron']]])];
  const answers = await Promise.all(files.map((file) => api.post('/v1/word-lists/upload?dryRun=true', file)));
  expect(answers.map(({ body }) => body.sample ?? body.code)).toEqual([['otter'], 'invalid-setup', ['heron']]);
});

test('split overrides the guess', async () => {
  const upload = async (query) => bodyOf(await api.post(`/v1/word-lists/upload${query}`, 'ice cream van'), 201).sample;
  expect([await upload(''), await upload('?split=lines')]).toEqual([['ice', 'cream', 'van'], ['ice cream van']]);
});

describe('a large JSON body', () => {
  const words = manyWords(30_000);
  const post = (body) => api.post('/v1/word-lists', body);

  test('keeps every entry, in order', async () => {
    const { id, count } = bodyOf(await post({ words: [...words, { text: 'last' }], name: 'Big' }), 201);
    const find = jest.spyOn(WordListStore.prototype, 'find');
    await api.deal('hangman', { wordList: id });
    const stored = decodeEntries((await find.mock.results[0].value).entries);
    expect([count, stored.map(({ text }) => text)]).toEqual([30_001, [...words, 'last']]);
    find.mockRestore();
  });

  test('is refused as a small one is', async () => {
    const whole = JSON.stringify({ name: 'Big', words });
    expect(refusal(await post(whole.slice(0, -1)))).toBe('400 malformed-json');
    const { errors } = (await post({ name: 'Big', words: [...words, 7] })).body;
    expect(errors.map(({ pointer }) => pointer)).toEqual(['/words/30000']);
    const nested = `{"name":"Big","words":${'['.repeat(100_000)}${']'.repeat(100_000)}}`;
    for (const body of [JSON.stringify(words), whole.replace('"words"', '"__proto__"'), nested]) {
      expect((await post(body)).body.code).toBe('invalid-request');
    }
  });
});

test('a list at the limit is read once, and one over it is too large', async () => {
  const { id, count, entries } = bodyOf(
    await api.post('/v1/word-lists', { name: 'Big', words: manyWords(100_000) }),
    201,
  );
  expect([count, entries.length]).toEqual([100_000, 1000]);
  const find = jest.spyOn(WordListStore.prototype, 'find');
  const games = await Promise.all([1, 2, 3].map(() => api.deal('hangman', { wordList: id })));
  await api.next(await api.play(games[0], { letter: 'w' }));
  await api.deal('word-search', { wordList: id });
  expect(find).toHaveBeenCalledTimes(1);

  expect(refusal(await api.post('/v1/word-lists/upload', manyWords(100_001).join('\n')))).toBe('413 too-large');
  expect(refusal(await api.post('/v1/word-lists/upload', Buffer.alloc(2 * 1024 * 1024 + 1, 'a')))).toBe(
    '413 too-large',
  );
});

test.each([
  ['', undefined, {}, '422 invalid-setup'],
  ['', Buffer.from('%PDF-1.7\n'), {}, '422 invalid-setup'],
  ['?language=tlh', 'otter', {}, '422 invalid-setup'],
  ['?split=tabs', 'otter', {}, '400 invalid-request'],
  ['', '--x\r\n\r\notter\r\n--x--', { 'Content-Type': 'multipart/form-data; boundary=x' }, '400 invalid-request'],
])('a bad upload (%#) is refused', async (query, body, headers, expected) => {
  expect(refusal(await api.post(`/v1/word-lists/upload${query}`, body, headers))).toBe(expected);
});

test('an unknown list is not found', async () => {
  expect(refusal(await api.get(`/v1/word-lists/${'a'.repeat(20)}`))).toBe('404 not-found');
});

describe('WORD_LIST', () => {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const startWith = (name, content?) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return new Api({ ...api.environment, WORD_LIST: join(folder, name), WORD_LIST_LANGUAGE: 'es' }).start();
  };

  test("becomes hangman's default, and is ranked", async () => {
    const own = await startWith('words.txt', 'niño\ncamión\nniño\n');
    const game = await own.deal('hangman');
    await own.stop();
    expect(game).toMatchObject({ ranked: true, view: { wordCount: 2 }, options: { language: 'es' } });
    expect(own.logs.join()).toMatch(/Read 2 words[^]*"line":3/);
    expect(own.logs.join()).not.toContain('niño');
  });

  test('stops start-up if it is missing or useless', async () => {
    await expect(startWith('missing.txt')).rejects.toThrow(/WORD_LIST.*no such file/);
    await expect(startWith('numbers.txt', '1\n2\n')).rejects.toThrow(/numbers.txt \(WORD_LIST\)/);
  });
});

test.each([
  ['items in JSON', JSON.stringify({ name: 'a', words: Array(110_000).fill(1) })],
  ['fields in JSON', JSON.stringify({ ...manyWords(20_000) })],
  ['items in a form', `name=a&words=${'a,'.repeat(110_000)}`],
  ['fields in a form', manyWords(1002).join('=1&')],
])('a body with too many %s is refused before they are looked at', async (_what, body) => {
  expect(refusal(await api.post('/v1/word-lists', body))).toBe('413 too-large');
});
