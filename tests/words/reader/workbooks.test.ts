import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { entriesOf, inShort, read, refusalOf, refused } from './reading';
import { rowXml, textCell, workbookOf, zipOf } from './workbooks';

const FOX = `<row r="1">${textCell('A1', 'fox')}</row>`;

test('takes the first sheet that has cells, names the others, and counts lines as rows', async () => {
  const rows = [[], ['', 'Word', 'Clue'], ['', 'fox', 'red,\n"sly"'], [], ['', 'owl']];
  expect(await read(workbookOf([[], rows, [['spare']]]))).toMatchObject({
    readAs: `a workbook's sheet "Sheet2", not using the sheet "Sheet3", entries from column "Word", clues from column "Clue"`,
    entries: [
      { line: 3, text: 'fox', clue: 'red, "sly"' },
      { line: 5, text: 'owl', clue: null },
    ],
  });
});

test.each([
  [
    ['well, well', 'easy come, easy go'],
    ['well, well', 'easy come, easy go'],
  ],
  [
    ['kedi: cat', 'su: water, rain'],
    ['kedi=cat', 'su=water, rain'],
  ],
])('reads the single column %j', async (cells, entries) => {
  expect(await entriesOf(workbookOf([cells.map((cell) => [cell])]))).toEqual(entries);
});

const WORDS = [['Word', 'Topic', 'Clue'], ['oak', 'Trees', 'has acorns'], ['elm'], [], ['ash'], ['jay', 'Birds']];
const merged = (range) => `<mergeCells><mergeCell ref="${range}"/></mergeCells>`;
const inline = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;

test.each([
  ['a chart on the first tab', [{ rows: [], type: 'chartsheet' }, FOX], ['fox']],
  [
    'a category merged over rows',
    [{ rows: WORDS, after: merged('B2:B5') }],
    ['Trees/oak=has acorns', 'Trees/elm', 'Trees/ash', 'Birds/jay'],
  ],
  ['a heading merged over rows', [{ rows: [['Word'], [], ['oak'], ['elm']], after: merged('A1:A2') }], ['oak', 'elm']],
  [
    'cells and rows without addresses',
    [`<row>${inline('Word')}<c/>${inline('Clue')}</row><row>${inline('fox')}<c/>${inline('sly')}</row>`],
    ['fox=sly'],
  ],
  ['the sheet behind a cover', [[['Made for Class 4'], [], ['Learn these by Friday.']], FOX], ['fox']],
  ['a line break in a cell', [[['sea_x000D_\nlion'], ['fox']]], ['sea lion', 'fox']],
])('reads %s', async (_, sheets, entries) => {
  expect(await entriesOf(workbookOf(sheets))).toEqual(entries);
});

test.each([
  ['t="d"', '<v>2024-03-01T00:00:00Z</v>', '2024-03-01'],
  ['s="1"', '<v>45352</v>', '2024-03-01'],
  ['s="2"', '<v>45352.5</v>', '2024-03-01'],
  ['s="3"', '<v>1.50</v>', '1.5'],
  ['t="b"', '<v>1</v>', 'true'],
  ['t="e"', '<f>NA()</f><v>#N/A</v>', null],
  ['t="str"', '<f>LOWER("SLY")</f><v>sly</v>', 'sly'],
  ['t="s"', '<v>0</v>', '狐 & sly'],
])('reads the cell <c %s>%s', async (attributes, content, clue) => {
  const rows = `${rowXml(['Word', 'Clue'], 0)}<row>${inline('fox')}<c ${attributes}>${content}</c></row>`;
  const formats =
    '<numFmt numFmtId="164" formatCode="d mmm"/><numFmt numFmtId="165" formatCode="[Red]0.0&quot;m&quot;"/>';
  const styles = [0, 14, 164, 165].map((id) => `<xf numFmtId="${id}"/>`).join('');
  const { entries } = await read(
    workbookOf([rows], {
      'xl/styles.xml': `<styleSheet><numFmts>${formats}</numFmts><cellXfs>${styles}</cellXfs></styleSheet>`,
      'xl/SharedStrings.xml': '<sst><si><r><t>狐 &amp;</t></r><r><t> sly</t></r><rPh><t>きつね</t></rPh></si></sst>',
    }),
  );
  expect(entries).toMatchObject([{ text: 'fox', clue }]);
});

test('reads what is shown, and names what is hidden', async () => {
  const rows = WORDS.map(rowXml).join('').replace('<row r="3"', '$& hidden="1"');
  const before = '<cols><col min="3" max="3" hidden="true"/></cols>';
  const { entries, readAs, skipped } = await read(
    workbookOf([
      { rows: FOX, state: 'veryHidden' },
      { rows, before },
    ]),
  );
  expect(entries.map(inShort)).toEqual(['Trees/oak', 'ash', 'Birds/jay']);
  expect(readAs).toContain('sheet "Sheet2", not using the hidden sheet "Sheet1", not using the hidden column 2');
  expect(skipped).toContainEqual({ line: 3, text: 'elm', reason: 'A hidden row.' });
});

test('no damage to the XML of a workbook is more than a refusal', async () => {
  const parts = unzipSync(workbookOf([{ rows: WORDS, after: merged('B2:B5') }]));
  const pieces = fc.constantFrom('', '0', '-1', '9999999', 'ZZZ', '"', '<', '/>', ' t="s"', ' s="9"', '<row>', '&#0;');
  const damage = fc.tuple(fc.constantFrom(...Object.keys(parts)), fc.nat(), fc.nat(4), pieces);
  const property = fc.asyncProperty(damage, async ([name, place, length, piece]) => {
    const xml = strFromU8(parts[name]);
    const at = place % xml.length;
    const bytes = zipSync({ ...parts, [name]: strToU8(xml.slice(0, at) + piece + xml.slice(at + length)) });
    expect(['invalid-setup', 'too-large', undefined]).toContain((await refusalOf(read(bytes)))?.code);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test('formatted but empty cells, however far off, do not count', async () => {
  const far = '<row r="1048576"><c r="XFD1048576" s="0"/></row>';
  expect(await entriesOf(workbookOf([FOX + far]))).toEqual(['fox']);
});

/** With each stated size made 10 bytes. */
function understated(zip) {
  for (const [mark, offset] of [
    ['PK\x03\x04', 22],
    ['PK\x01\x02', 24],
  ]) {
    for (let at = zip.indexOf(mark); at >= 0; at = zip.indexOf(mark, at + 1)) zip.writeUInt32LE(10, at + offset);
  }
  return zip;
}

const longTexts = Array.from({ length: 100 }, (_, row) => `<row><c r="A${row + 1}" t="s"><v>0</v></c></row>`).join('');
const longText = { 'xl/sharedStrings.xml': `<sst><si><t>${'a'.repeat(100_000)}</t></si></sst>` };

test.each([
  ['unpacks to more than it says', () => understated(workbookOf([FOX + ' '.repeat(33 * 2 ** 20)])), '32 MB'],
  [
    'has a wide row above many',
    () => workbookOf([`<row>${textCell('XFD1', 'a')}</row>${`<row>${inline('a')}</row>`.repeat(300)}`]),
    'cells',
  ],
  [
    'merges one long text over many rows',
    () => workbookOf([{ rows: [['a'.repeat(100_000)], ...Array(99).fill(['b'])], after: merged('A1:A100') }]),
    '8 MB',
  ],
  ['shows one long text many times', () => workbookOf([longTexts], longText), '8 MB'],
])('a workbook that %s is too large', async (_, make, words) => {
  expect(await refusalOf(read(make()))).toEqual(refused('too-large', words));
});

test.each([
  ['an empty workbook', workbookOf([[], []]), 'empty'],
  ['a workbook cut short', workbookOf([FOX]).subarray(0, 300), 'damaged'],
  ['a row past all rows', workbookOf([`<row r="1e12">${textCell('A1', 'fox')}</row>`]), 'damaged'],
  ['elements without end', workbookOf([FOX + '<a>'.repeat(999) + '</a>'.repeat(999)]), 'damaged'],
  ['only hidden cells', workbookOf([{ rows: FOX, state: 'hidden' }]), 'hidden'],
  ['a Word document', zipOf({ 'word/document.xml': '' }), 'Word document, so save'],
  ['an OpenDocument file', zipOf({ mimetype: '', 'content.xml': '' }), '.ods'],
  ['a Numbers document', zipOf({ 'Index/Document.iwa': '' }), 'Numbers'],
  ['any other archive', zipOf({ 'words.txt': 'fox' }), 'ZIP archive'],
])('refuses %s', async (_, bytes, words) => {
  expect(await refusalOf(read(bytes))).toEqual(refused('invalid-setup', words));
});
