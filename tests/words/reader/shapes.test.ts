import { readWords } from '../../../src/words/reader';
import { entriesOf, read, refusalOf, refused } from './reading';

test.each([
  ['old Mac line ends', 'fox\rsea lion\r', ['fox', 'sea lion']],
  ['one line of words', " Fox  yo-yo can't", ['fox', 'yo-yo', "can't"]],
  ['one line with commas', 'Animals: fox, sea lion,"well, well"', ['fox', 'sea lion', 'well, well']],
  ['one line with tabs', 'fox\tsea lion', ['fox', 'sea lion']],
  ['a count', '2\r\nFOX\r\nOWL', ['fox', 'owl']],
  ['a comma in a phrase', 'no pain, no gain\ntime flies', ['no pain, no gain', 'time flies']],
  ['bullets', 'Animals\n\t•\tfox\n2. owl\n(3) elk\n- ant', ['fox', 'owl', 'elk', 'ant']],
  ['bare numbering', '1 fox\n2 owl\n3 elk', ['fox', 'owl', 'elk']],
  ['numbers that belong', '3 blind mice\n1.5 litres\n-ing', ['3 blind mice', '1.5 litres', '-ing']],
  ['a title without a colon', 'Week 4 spellings\nfox\nowl', ['fox', 'owl']],
  ['quoted lines', '"fox",\n"well, well",\n"owl"', ['fox', 'well, well', 'owl']],
  ['typography', 'cafe\u0301\nit’s\nsea\u00a0lion\nf\u200box', ['café', "it's", 'sea lion', 'fox']],
  [
    'category and phrase',
    'Saying;No pain, no gain\nSaying;Time flies',
    ['Saying/no pain, no gain', 'Saying/time flies'],
  ],
  ['word and category', 'fox\tMammal\nelk\tMammal\nowl\tBird', ['Mammal/fox', 'Mammal/elk', 'Bird/owl']],
  ['category columns', 'Fish,Trees\ncod,oak\n,elm', ['Fish/cod', 'Trees/oak', 'Trees/elm']],
  ['a category called Phrase', 'Phrase;Time flies\nPhrase;Well done', ['Phrase/time flies', 'Phrase/well done']],
  ['category columns with notes', 'Fish,Trees,Notes\ncod,oak,easy', ['Fish/cod', 'Trees/oak']],
  ['a titled table', 'Class 4,,\n,,\nClue,Word,Topic\n"Red,\nsly",fox,Wild', ['Wild/fox=Red, sly']],
  ['a quote never closed', 'Word,Clue\nfox,"sly\nelk,"big, brown"', ['fox="sly', 'elk=big, brown']],
  ['a clue that starts with a quotation', 'Word,Clue\nowl, "Hoo" it says', ['owl="Hoo" it says']],
  ["Excel's separator line", 'sep=;\nword;hint\nfox;red, sly', ['fox=red, sly']],
  ['words with counts', 'fox,12\nowl,7', ['fox', 'owl']],
  ['a JSON array', '["Fox", "sea lion", 3, "fox"]', ['fox', 'sea lion']],
])('reads %s', async (_, content, entries) => {
  expect(await entriesOf(content)).toEqual(entries);
});

test.each([
  ['lines', ['red fox, owl', 'elk, ant']],
  ['commas', ['red fox', 'owl', 'elk', 'ant']],
  ['whitespace', ['red', 'fox', 'owl', 'elk', 'ant']],
])('split=%s settles an ambiguous file', async (split, entries) => {
  const content = 'red fox, owl\nelk, ant';
  expect(await refusalOf(read(content))).toEqual(refused('invalid-setup', '"split"'));
  expect(await entriesOf(content, { split })).toEqual(entries);
});

test.each([
  ['sayings that all have a comma', 'no pain, no gain\neasy come, easy go', '"split"'],
  ['only a header', 'Word,Hint,Category\n', 'only a header'],
  ['only a header in own words', 'Year 3 words,Monday,Tuesday', 'only a header'],
  ['only a title and a header', 'Class 4;\nTarget word;Definition\n;\n', 'only a header'],
  ['only the header of a Markdown table', '| Word | Clue |\n|---|---|', 'only a header'],
  ['broken JSON', '["fox", "owl"', 'not valid JSON'],
  ['JSON under a comment', '// week 1\n["fox", "owl"]', 'comment'],
  ['HTML in the entries', 'fox<br>', 'Has HTML'],
  ['three columns with no header', 'Place;Rome;Easy\nPlace;Oslo;hard', 'header row'],
  ['one line with two separators', 'Saying;No pain, no gain', 'both commas and semicolons'],
  ['an empty file', '', 'no usable entry'],
  ['only numbers', '1\n2', 'Has no letter'],
])('refuses %s', async (_, content, words) => {
  expect(await refusalOf(read(content))).toEqual(refused('invalid-setup', words));
});

test('reports each thing that it drops, with its line', async () => {
  const lines = ['Week 1:', 'Word', 'fox', '', 'FOX', '42', 'a'.repeat(81), 'o\x07wl', 'sea_lion', 'кот', 'elk,ant'];
  const { entries, skipped, skippedCount } = await read(lines.join('\n'));
  expect(entries).toEqual([{ line: 3, text: 'fox', written: 'fox', clue: null, category: null }]);
  const reasons = {
    1: 'title',
    2: 'header',
    5: 'line 3',
    6: 'no letter',
    7: '80',
    8: 'control',
    9: '"_"',
    10: 'к о т',
    11: 'several',
  };
  expect(skipped).toMatchObject(
    Object.entries(reasons).map(([line, words]) => ({ line: Number(line), reason: expect.stringContaining(words) })),
  );
  expect(skippedCount).toBe(9);
});

test('names unused columns, and counts the lines inside a quoted cell', async () => {
  const { readAs, skipped } = await read('Word,Notes\nfox,"red\nand sly"\n,lost');
  expect(readAs).toContain('not using column "Notes"');
  expect(skipped.map(({ line }) => line)).toEqual([1, 4]);
});

test('takes words that are already apart as they are', () => {
  const { entries, skipped } = readWords(['Words', 'Fox, owl', 'words'], 'en');
  expect(entries.map(({ text }) => text)).toEqual(['words', 'fox, owl']);
  expect(skipped).toMatchObject([{ line: 3, text: 'words' }]);
});

test('keeps the capitals that an entry was written with', async () => {
  const { entries } = await read('1. Wednesday\n2. "der  Ba\u0308r"\n3. fox\n4. WEDNESDAY');
  expect(entries.map(({ text, written }) => [text, written])).toEqual([
    ['wednesday', 'Wednesday'],
    ['der bär', 'der Bär'],
    ['fox', 'fox'],
  ]);
});
