import iconv from 'iconv-lite';
import { read } from './reading';

const doubtsOf = async (content) => (await read(content)).doubtful.map(({ line, reason }) => `${line}: ${reason}`);

test.each([
  ['fox\nowl\nbring your book on Monday\nelk', /^3: .*several words/],
  ['fox\nowl2\nelk', /^2: .*digits/],
  ['fox\nowl)\nelk', /^2: .*brackets/],
  ['fox\nowl=bird\nelk', /^2: .*mark/],
  ['answer\nowl\nelk', /^1: .*heading/],
  ['Animals\nowl\nelk', /^1: .*heading/],
  ['New York\nparis\nrome', /^1: .*heading/],
  ['fox owl', /^1: .*one phrase/],
  ['fox\ncolo(u)r\nelk', /^2: .*optional/],
  ['Word,Hint\n"sea\nlion",barks', /^2: .*line break/],
  ['Word,Hint\nfox,red, sly\nowl,wise', /^2: .*more cells/],
])('%j keeps an entry, but doubts it', async (content, doubt) => {
  expect(await doubtsOf(content)).toEqual([expect.stringMatching(doubt)]);
});

test.each([
  "fox\nsea lion\ncan't\nyo-yo",
  'time flies by\neasy does it\nhush',
  'r2d2\nc3po\nyoda',
  'Paris\nNew York\nOslo',
])('%j has nothing unlike the rest', async (content) => {
  expect(await doubtsOf(content)).toEqual([]);
});

test.each([
  ['at the limit', 'a'.repeat(300), 'a'.repeat(300), []],
  ['too long', 'a'.repeat(301), `${'a'.repeat(299)}…`, ['cut']],
  ['too long, at half an emoji', '🦊'.repeat(200) + 'a', `${'🦊'.repeat(149)}…`, ['cut']],
  ['with control characters', 'red\x07\tsly', 'red sly', []],
  ['garbled', 'cafÃ©', null, ['garbled']],
  ['in another code page', iconv.decode(iconv.encode('αλεπού', 'cp1253'), 'cp1252'), null, ['garbled']],
  ['with markup and its own word', '<b>fox</b>_', '<b>fox</b>_', []],
])('a clue %s never costs its word', async (_, given, clue, doubts) => {
  const { entries, doubtful } = await read(`Word,Clue\nfox,${given}`);
  expect(entries).toMatchObject([{ text: 'fox', clue }]);
  expect(doubtful.map(({ reason }) => reason)).toEqual(doubts.map((words) => expect.stringContaining(words)));
});

test('Turkish capitals are doubted in a list that is said to be English', async () => {
  const { entries, doubtful } = await read('İNCİR\nKAYISI\nFINDIK', { language: 'en' });
  expect(entries[0].text).toBe('incir');
  expect(doubtful).toEqual([{ line: 1, text: 'incir', reason: expect.stringContaining('Turkish') }]);
});
