import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { Api, bodyOf, useApi } from '../support/api';
import { inShort } from '../words/reader/reading';

// Every file that is uploaded here was written by LibreOffice, from the sheets below.

const api = useApi();
const folder = mkdtempSync(join(tmpdir(), 'parlour-workbooks-'));
afterAll(() => rmSync(folder, { recursive: true }));

const DATE = { xml: 'table:style-name="date" office:value-type="date" office:date-value="2030-06-05"' };
const TRUE = { xml: 'table:style-name="flag" office:value-type="boolean" office:boolean-value="true"' };
const formula = (text) => ({ xml: `table:formula='of:=${text}'` });

/** By name: a document's sheets, each as its rows. */
const DOCUMENTS = {
  french: [
    [
      ['Semaine 3'],
      [],
      ['No', 'Mot', 'Définition', 'Thème'],
      [1, 'Cœur', 'il bat, il aime; "vite"', 'Corps'],
      [2, 'aujourd’hui', 'ni hier\nni demain', 'Temps'],
      [3, 'arc-en-ciel', '', 'Temps'],
    ],
  ],
  values: [
    [],
    [
      ['Word', 'Clue', 'Date'],
      [formula('"sea"&amp;" lion"'), 'barks', DATE],
      [TRUE, 'not false', DATE],
      ['dozen', formula('3*4'), DATE],
      ['deadline', DATE],
      ['broken', formula('1/0')],
      [42, 'a number'],
    ],
    [['spare']],
  ],
  units: [
    [['Unit 1'], ['Words with ch'], [1, 'chin'], [2, 'much'], ['Unit 2'], ['Words with sh'], [1, 'ship'], [2, 'dish']],
  ],
  greek: [
    [
      ['bread', 'ψωμί'],
      ['good night', 'καληνύχτα'],
      ['sea', 'θάλασσα'],
    ],
  ],
  practice: [[['Year 3 words', 'Monday', 'Tuesday'], ['early'], ['island']]],
  pairs: [
    [
      ['chaise', 'chair'],
      ['porte', 'door'],
    ],
  ],
};

/** By the folder that they go to: the separator and LibreOffice's number for the encoding, then whether to quote all. */
const EXPORTS = {
  'commas in UTF-8': '44,34,76',
  'semicolons in Windows-1252': '59,34,1',
  'tabs in UTF-16': '9,34,65535',
  'quoted cells in Mac Roman': '44,34,2,1,,0,true',
};

function cellXml(cell) {
  if (cell === '') return '<table:table-cell/>';
  if (typeof cell === 'number') return `<table:table-cell office:value-type="float" office:value="${cell}"/>`;
  if (cell.xml) return `<table:table-cell ${cell.xml}/>`;
  const paragraphs = cell.split('\n').map((line) => `<text:p>${line}</text:p>`);
  return `<table:table-cell office:value-type="string">${paragraphs.join('')}</table:table-cell>`;
}

/** A flat OpenDocument spreadsheet. */
function documentXml(sheets) {
  const prefixes = {
    office: 'office:1.0',
    table: 'table:1.0',
    text: 'text:1.0',
    style: 'style:1.0',
    number: 'datastyle:1.0',
    of: 'of:1.2',
  };
  const namespaces = Object.entries(prefixes).map(
    ([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}"`,
  );
  const rowXml = (cells) => `<table:table-row>${cells.map(cellXml).join('') || cellXml('')}</table:table-row>`;
  const tables = sheets.map(
    (rows, index) => `<table:table table:name="Sheet${index + 1}">${rows.map(rowXml).join('')}</table:table>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
    <office:document ${namespaces.join(' ')} office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
      <office:automatic-styles>
        <number:date-style style:name="N1"><number:day/><number:text>/</number:text><number:month/></number:date-style>
        <number:boolean-style style:name="N2"><number:boolean/></number:boolean-style>
        <style:style style:name="date" style:family="table-cell" style:data-style-name="N1"/>
        <style:style style:name="flag" style:family="table-cell" style:data-style-name="N2"/>
      </office:automatic-styles>
      <office:body><office:spreadsheet>${tables.join('')}</office:spreadsheet></office:body>
    </office:document>`;
}

function convert(names, format, outputFolder = '.') {
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  const files = names.map((name) => `${name}.fods`);
  const args = [profile, '--headless', '--convert-to', format, '--outdir', outputFolder, ...files];
  return promisify(execFile)('soffice', args, { cwd: folder });
}

beforeAll(async () => {
  for (const [name, sheets] of Object.entries(DOCUMENTS))
    writeFileSync(join(folder, `${name}.fods`), documentXml(sheets));
  await convert(Object.keys(DOCUMENTS), 'xlsx');
  for (const [name, options] of Object.entries(EXPORTS))
    await convert(['french'], `csv:Text - txt - csv (StarCalc):${options}`, name);
  for (const format of ['xls', 'ods']) await convert(['french'], format);
}, 240_000);

const upload = (file, query = '') => api.post(`/v1/word-lists/upload?${query}`, readFileSync(join(folder, file)));

test.each(['french.xlsx', ...Object.keys(EXPORTS).map((name) => `${name}/french.csv`)])('reads %s', async (file) => {
  const { entries, columns, skipped } = bodyOf(await upload(file, 'language=fr'), 201);
  expect(entries.map(inShort)).toEqual([
    'Corps/cœur=il bat, il aime; "vite"',
    "Temps/aujourd'hui=ni hier ni demain",
    'Temps/arc-en-ciel',
  ]);
  expect([columns, skipped.map(({ line }) => line)]).toEqual([
    ['No', 'Mot', 'Définition', 'Thème'],
    [1, 3],
  ]);
});

test.each([
  ['units', ['Words with ch/chin', 'Words with ch/much', 'Words with sh/ship', 'Words with sh/dish']],
  ['greek', ['bread=ψωμί', 'good night=καληνύχτα', 'sea=θάλασσα']],
  ['practice', ['early', 'island']],
])('reads the workbook "%s"', async (name, entries) => {
  expect(bodyOf(await upload(`${name}.xlsx`), 201).entries.map(inShort)).toEqual(entries);
});

test('reads formulas, dates and numbers, from the first sheet that has cells', async () => {
  const { entries, readAs, skipped } = bodyOf(await upload('values.xlsx'), 201);
  expect(entries.map(inShort)).toEqual([
    'sea lion=barks',
    'true=not false',
    'dozen=12',
    'deadline=2030-06-05',
    'broken',
  ]);
  expect(readAs).toContain('sheet "Sheet2", not using the sheet "Sheet3"');
  expect(skipped.at(-1)).toEqual({ line: 7, text: '42', reason: 'Has no letter.' });
});

test('two columns of single words need a choice', async () => {
  expect(bodyOf(await upload('pairs.xlsx'), 422).columns).toEqual(['chaise', 'chair']);
  expect(bodyOf(await upload('pairs.xlsx', 'column=1'), 201).entries.map(inShort)).toEqual([
    'chair=chaise',
    'door=porte',
  ]);
});

test.each(['xls', 'ods'])('.%s is refused, with what to save it as', async (extension) => {
  expect(bodyOf(await upload(`french.${extension}`), 422).message).toMatch(
    new RegExp(`as \\.${extension} .* save .*\\.xlsx`),
  );
});

test("a workbook can be the server's own list", async () => {
  const own = await new Api({ ...api.environment, WORD_LIST: join(folder, 'greek.xlsx') }).start();
  const list = await own.get('/v1/word-lists/default').finally(() => own.stop());
  expect(bodyOf(list).count).toBe(3);
});
