import { entriesOf, read, refusalOf, refused } from './reading';
import { textCell, workbookOf, zipOf } from './workbooks';

const FOX = `<row r="1">${textCell('A1', 'fox')}</row>`;

test('takes the first sheet that has cells, names the others, and counts lines as rows', async () => {
  const rows = [[], ['', 'Word', 'Clue'], ['', 'fox', 'red,\n"sly"'], [], ['', 'owl']];
  expect(await read(workbookOf([[], rows, [['spare']]]))).toMatchObject({
    readAs: `a workbook's sheet "Sheet2" (not using "Sheet3"), entries from column "Word", clues from column "Clue"`,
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

test('a skipped cell is shown with a space for its line break', async () => {
  const { skipped } = await read(
    workbookOf([
      [
        ['Word', 'Clue'],
        ['sea\nlion', 'barks'],
        ['fox', 'sly'],
      ],
    ]),
  );
  expect(skipped.at(-1)).toMatchObject({ line: 2, text: 'sea lion' });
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
  ['has a far-off cell', () => workbookOf([`<row r="9000">${textCell('XFD9000', 'fox')}</row>`]), 'cells'],
  [
    'has a wide row above many',
    () => workbookOf([`<row>${textCell('XFD1', 'a')}</row>${'<row/>'.repeat(9000)}`]),
    'cells',
  ],
  ['shows one long text many times', () => workbookOf([longTexts], longText), '8 MB'],
])('a workbook that %s is too large', async (_, make, words) => {
  expect(await refusalOf(read(make()))).toEqual(refused('too-large', words));
});

test.each([
  ['an empty workbook', workbookOf([[], []]), 'empty'],
  ['a workbook cut short', workbookOf([FOX]).subarray(0, 300), 'cannot be read'],
  ['a row past all rows', workbookOf([`<row r="1e12">${textCell('A1', 'fox')}</row>`]), 'cannot be read'],
  ['a Word document', zipOf({ 'word/document.xml': '' }), 'Word document. Save it as'],
  ['an OpenDocument file', zipOf({ mimetype: '', 'content.xml': '' }), '.ods'],
  ['a Numbers document', zipOf({ 'Index/Document.iwa': '' }), 'Numbers'],
  ['any other archive', zipOf({ 'words.txt': 'fox' }), 'ZIP archive'],
])('refuses %s', async (_, bytes, words) => {
  expect(await refusalOf(read(bytes))).toEqual(refused('invalid-setup', words));
});
