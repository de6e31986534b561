import { invalidSetup, type Refusal } from '../../../kit/refusal';

/** Keyed by their first bytes, in hexadecimal. */
const BINARY_FORMATS = {
  d0cf11e0a1b11ae1: 'an older Office document (such as .xls or .doc) or one with a password',
  '89504e47': 'a picture',
  ffd8ffe: 'a picture',
  '1f8b': 'a compressed file',
};
const MARKUP: [RegExp, string][] = [
  [/^%PDF-/, 'a PDF document'],
  [/^\{\\rtf/, 'a rich text (RTF) document'],
  [/^<(?:[!?]|[a-z][a-z\d]*(?: [^>=]{1,40}=|>[^]*<\/)|html|body)/i, 'an HTML or XML document'],
];

export function byFirstBytes(bytes: Buffer, table: Record<string, string>): string | undefined {
  const start = bytes.toString('hex', 0, 8);
  return Object.entries(table).find(([mark]) => start.startsWith(mark))?.[1];
}

/** An .xlsx workbook is a ZIP archive. */
export function isZip(bytes: Buffer): boolean {
  return bytes.toString('hex', 0, 4) === '504b0304';
}

export function wrongFormat(kind: string): Refusal {
  return invalidSetup(
    `This file is ${kind}, so save the words as plain text, CSV or an Excel workbook (.xlsx) and use that file.`,
    `This is ${kind}. Save it as text (.txt), CSV or .xlsx, and send that.`,
  );
}

export function checkNotBinary(bytes: Buffer): void {
  const format = byFirstBytes(bytes, BINARY_FORMATS);
  if (format) throw wrongFormat(format);
}

export function checkIsPlainText(sample: string): void {
  const markup = MARKUP.find(([pattern]) => pattern.test(sample));
  if (markup) throw wrongFormat(markup[1]);
  const controls = sample.match(/[^\P{Cc}\t\n]/gu)?.length ?? 0;
  if (controls > 2 && controls > sample.length / 20) throw wrongFormat('binary data');
}
