import iconv from 'iconv-lite';
import { entriesOf, read, refusalOf, refused } from './reading';

describe.each([
  ['fr', 'Windows-1252', ['sœur', 'fenêtre', 'arc-en-ciel']],
  ['ru', 'Windows-1251', ['ёжик', 'собака', 'чай']],
  ['el', 'Windows-1253', ['γάτα', 'ήλιος', 'νερό']],
  ['pl', 'Windows-1250', ['żółw', 'książka', 'łódź']],
  ['tr', 'Windows-1254', ['ışık', 'ağaç', 'şeker']],
])('a list in %s', (language, codePage, words) => {
  test.each([
    [codePage, false],
    ['UTF-8', false],
    ['UTF-8', true],
    ['UTF-16LE', false],
    ['UTF-16LE', true],
    ['UTF-16BE', false],
    ['UTF-16BE', true],
    ['UTF-32LE', true],
  ])('is read from %s (byte order mark: %s)', async (encoding, addBOM) => {
    const bytes = iconv.encode(words.join('\r\n'), encoding, { addBOM });
    expect(await entriesOf(bytes, { language })).toEqual(words);
    expect((await read(bytes, { language })).readAs).toBe(`${encoding}, one entry a line`);
  });
});

test.each([
  ['pañuelo', 'Windows-1252', 'es'],
  ['ноты', 'UTF-16LE', 'be'],
])('the one word "%s" is read from %s', async (word, encoding, language) => {
  expect(await entriesOf(iconv.encode(word, encoding), { language })).toEqual([word]);
});

test.each([
  ['Russian ANSI', iconv.encode('собака\nкошка', 'windows-1251'), '"language"'],
  ['Polish ANSI', iconv.encode('kot\nksiążka\nmały', 'windows-1250'), 'line 2'],
  [
    'two encodings',
    Buffer.concat([Buffer.from('café\n'), Buffer.from('thé', 'latin1')]),
    'Line 2 was saved in a different encoding',
  ],
  ['Greek', 'γάτα\nνερό', '"el"'],
  ['Russian', 'чай\nкот\ncat', '"ru"'],
  ['an old Office file', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'save the words as plain text'],
  ['a PDF', '%PDF-1.7\nstream', 'PDF'],
  ['rich text', '{\\rtf1\\ansi cat}', 'RTF'],
  ['a web page', '<!DOCTYPE html>\n<p>cat</p>', 'HTML'],
  ['binary data', Buffer.alloc(64), 'binary'],
])('refuses %s as an English list', async (_, content, words) => {
  expect(await refusalOf(read(content))).toEqual(refused('invalid-setup', words));
});
