import fc from 'fast-check';
import { foreignLetters, lettersOf } from '../../../src/kit/letters';
import { KINDS } from './kinds';
import { read, refusalOf } from './reading';
import { workbookOf } from './workbooks';

const SAMPLES = Object.values(KINDS).flatMap((lists) => lists.map(([content]) => Buffer.from(content)));
const WORKBOOK = workbookOf([
  [
    ['Word', 'Clue'],
    ['fox', 'sly'],
  ],
]);
const check = (property, numRuns) => fc.assert(property, { seed: 1, numRuns });

const piece = fc.constantFrom(
  ...'\n\n\n\r,,;\t|" _:=[]()#/-•1\0é\u0301я',
  ...['fox', 'Owl', 'word', 'Hint', 'topic', 'French', 'Week 1', ' - ', '@@', '|---|\n', 'sep=;\n'],
);
const damaged = fc
  .tuple(fc.constantFrom(...SAMPLES, WORKBOOK), fc.nat(), fc.nat(9), fc.string({ unit: piece, maxLength: 3 }))
  .map(([bytes, place, length, text]) => {
    const at = place % bytes.length;
    return Buffer.concat([bytes.subarray(0, at), Buffer.from(text), bytes.subarray(at + length)]);
  });
const anyContent = fc.oneof(
  fc.uint8Array(),
  fc.string({ unit: 'binary' }),
  fc.json(),
  { arbitrary: fc.string({ unit: piece, maxLength: 40, size: 'max' }), weight: 3 },
  { arbitrary: damaged, weight: 4 },
);
const rarely = (...values) => fc.option(fc.constantFrom(...values), { nil: undefined, freq: 2 });
const anyOptions = fc.oneof(
  fc.constant({}),
  fc.record({
    language: rarely('en', 'ru', 'tr'),
    split: rarely('lines', 'whitespace', 'commas'),
    column: rarely('0', '1', 'word'),
    clueColumn: rarely('1', 'none'),
  }),
);

test('any bytes give a playable list or a refusal', async () => {
  const property = fc.asyncProperty(anyContent, anyOptions, async (content, options) => {
    const reading = read(content, options);
    const refusal = await refusalOf(reading);
    if (refusal) return void expect(refusal.code).toBe('invalid-setup');

    const { entries, skipped, doubtful } = await reading;
    const texts = entries.map(({ text }) => text);
    expect(new Set(texts).size).toBe(Math.max(texts.length, 1));
    for (const { line, text, clue, category } of entries) {
      expect(line).toBeGreaterThan(0);
      expect(text).toMatch(/^[^_\p{Cc}]{1,80}$/u);
      expect(text).toBe(text.trim().normalize('NFC'));
      expect(lettersOf(text)).not.toEqual([]);
      expect(foreignLetters(text, options.language ?? 'en')).toEqual([]);
      expect(clue ?? 'none').toMatch(/^[^\p{Cc}\p{Cs}]{1,300}$/u);
      expect(category ?? 'none').toMatch(/^[^\p{Cc}\p{Cs}]{1,80}$/u);
    }
    expect(texts).toEqual(expect.arrayContaining(doubtful.map(({ text }) => text)));
    for (const { reason } of [...skipped, ...doubtful]) expect(reason).not.toMatch(/"(?:split|column|language)"/);
  });
  await check(property, 2500);
});

test('every line with a letter is accounted for', async () => {
  const unquoted = fc.string({ unit: piece.filter((text) => !/["\r\0[]/.test(text)), maxLength: 40, size: 'max' });
  const property = fc.asyncProperty(unquoted, anyOptions, async (text, options) => {
    const reading = read(text, options);
    if (await refusalOf(reading)) return;
    const { entries, skipped } = await reading;
    const lettered = text.split('\n').flatMap((line, index) => (/\p{L}/u.test(line) ? index + 1 : []));
    expect([...entries, ...skipped].map(({ line }) => line)).toEqual(expect.arrayContaining(lettered));
  });
  await check(property, 1000);
});

describe('a table comes back as it was written', () => {
  const word = fc.stringMatching(/^q[a-zé]{2,8}( [a-z]{2,5})?$/);
  const clue = fc
    .string({ unit: fc.constantFrom(...'abcЖ猫 ,;|":-#(1'), maxLength: 20 })
    .map((text) => `a${text}z`.replace(/ +/g, ' '));
  const entry = fc.record({
    text: word,
    clue: fc.option(clue),
    category: fc.constantFrom(null, 'Trees', 'Big, small'),
  });
  const entries = fc.uniqueArray(entry, { selector: ({ text }) => text, minLength: 1 });
  const order = fc.shuffledSubarray(['text', 'clue', 'category'], { minLength: 3 });
  const HEADINGS = { text: 'Word', clue: 'Clue', category: 'Category' };

  const quoted = (cell) => (/[,;|"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const separated = (separator) => (rows) => rows.map((row) => row.map(quoted).join(separator)).join('\r\n');
  const markdownRow = (row) => `| ${row.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  test.each([
    ['commas', separated(',')],
    ['semicolons', separated(';')],
    ['tabs', separated('\t')],
    ['Markdown', (rows) => rows.map(markdownRow).toSpliced(1, 0, '|-|-|-|').join('\n')],
    [
      'JSON',
      ([names, ...rows]) =>
        JSON.stringify(rows.map((row) => Object.fromEntries(row.map((cell, at) => [names[at], cell])))),
    ],
    ['a workbook', (rows) => workbookOf([rows])],
  ])('with %s', async (_, write) => {
    const property = fc.asyncProperty(entries, order, async (written, fields) => {
      const rows = [HEADINGS, ...written].map((each) => fields.map((field) => each[field] ?? ''));
      expect((await read(write(rows))).entries).toMatchObject(written.map((each) => ({ ...each })));
    });
    await check(property, 80);
  });
});
