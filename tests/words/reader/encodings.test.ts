import iconv from 'iconv-lite';
import { refusalOf, refused } from '../../games/playing';
import { entriesOf, read } from './reading';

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
  ])('is read from %s (byte order mark: %s)', (encoding, addBOM) => {
    const bytes = iconv.encode(words.join('\r\n'), encoding, { addBOM });
    expect(entriesOf(bytes, { language })).toEqual(words);
    expect(read(bytes, { language }).readAs).toBe(`${encoding}, one entry a line`);
  });
});

test.each([
  ['Russian ANSI', iconv.encode('собака\nкошка', 'windows-1251'), '"language"'],
  ['Polish ANSI', iconv.encode('kot\nksiążka\nmały', 'windows-1250'), 'line 2'],
  ['Mac Roman', iconv.encode('chat\nélève', 'macintosh'), 'Save it as UTF-8'],
  ['two encodings', Buffer.concat([Buffer.from('café\n'), Buffer.from('thé', 'latin1')]), 'line 2 is not'],
  ['Greek', 'γάτα\nνερό', '"el"'],
  ['Russian', 'чай\nкот\ncat', '"ru"'],
  ['an Office file', 'PK\x03\x04abc', 'Save it as text'],
  ['a PDF', '%PDF-1.7\nstream', 'PDF'],
  ['rich text', '{\\rtf1\\ansi cat}', 'RTF'],
  ['a web page', '<!DOCTYPE html>\n<p>cat</p>', 'HTML'],
  ['binary data', Buffer.alloc(64), 'binary'],
])('refuses %s as an English list', (_, content, words) => {
  expect(refusalOf(() => read(content))).toEqual(refused('invalid-setup', words));
});
