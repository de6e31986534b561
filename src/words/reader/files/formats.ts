import { phrase, type PhraseKey } from '../../../kit/message';
import { invalidSetup, type Refusal } from '../../../kit/refusal';

type Format = Extract<PhraseKey, `format.${string}`>;

/** Keyed by their first bytes, in hexadecimal. */
const BINARY_FORMATS: Record<string, Format> = {
  d0cf11e0a1b11ae1: 'format.oldOffice',
  '89504e47': 'format.picture',
  ffd8ffe: 'format.picture',
  '1f8b': 'format.compressed',
};
const MARKUP: [RegExp, Format][] = [
  [/^%PDF-/, 'format.pdf'],
  [/^\{\\rtf/, 'format.rtf'],
  [/^<(?:[!?]|[a-z][a-z\d]*(?: [^>=]{1,40}=|>[^]*<\/)|html|body)/i, 'format.html'],
];
const ARCHIVES: [RegExp, Format][] = [
  [/^word\//, 'format.word'],
  [/^(?:mimetype|content\.xml)$/, 'format.openDocument'],
  [/\.iwa$|^index\.zip$/, 'format.iWork'],
];

export function byFirstBytes<Value>(bytes: Buffer, table: Record<string, Value>): Value | undefined {
  const start = bytes.toString('hex', 0, 8);
  return Object.entries(table).find(([mark]) => start.startsWith(mark))?.[1];
}

/** An .xlsx workbook is a ZIP archive. */
export function isZip(bytes: Buffer): boolean {
  return bytes.toString('hex', 0, 4) === '504b0304';
}

function wrongFormat(format: Format): Refusal {
  return invalidSetup(phrase('list.wrongFormat', { kind: phrase(format) }));
}

export function checkNotBinary(bytes: Buffer): void {
  const format = byFirstBytes(bytes, BINARY_FORMATS);
  if (format) throw wrongFormat(format);
}

/** Refuses an archive that is no workbook, telling what it is by the names of its files. */
export function checkIsWorkbook(names: string[]): void {
  if (names.includes('xl/workbook.xml')) return;
  throw wrongFormat(ARCHIVES.find(([pattern]) => names.some((name) => pattern.test(name)))?.[1] ?? 'format.zip');
}

export function checkIsPlainText(sample: string): void {
  const markup = MARKUP.find(([pattern]) => pattern.test(sample));
  if (markup) throw wrongFormat(markup[1]);
  const controls = sample.match(/[^\P{Cc}\t\n]/gu)?.length ?? 0;
  if (controls > 2 && controls > sample.length / 20) throw wrongFormat('format.binary');
}
