import { phrase } from '../../../kit/message';
import { invalidSetup, type Refusal } from '../../../kit/refusal';
import { say } from '../../../text/say';

type Format =
  | 'oldOffice'
  | 'word'
  | 'openDocument'
  | 'iWork'
  | 'pdf'
  | 'rtf'
  | 'html'
  | 'picture'
  | 'compressed'
  | 'zip'
  | 'binary';

/** Keyed by their first bytes, in hexadecimal. */
const BINARY_FORMATS: Record<string, Format> = {
  d0cf11e0a1b11ae1: 'oldOffice',
  '89504e47': 'picture',
  ffd8ffe: 'picture',
  '1f8b': 'compressed',
};
const MARKUP: [RegExp, Format][] = [
  [/^%PDF-/, 'pdf'],
  [/^\{\\rtf/, 'rtf'],
  [/^<(?:[!?]|[a-z][a-z\d]*(?: [^>=]{1,40}=|>[^]*<\/)|html|body)/i, 'html'],
];

export function byFirstBytes<Value>(bytes: Buffer, table: Record<string, Value>): Value | undefined {
  const start = bytes.toString('hex', 0, 8);
  return Object.entries(table).find(([mark]) => start.startsWith(mark))?.[1];
}

/** An .xlsx workbook is a ZIP archive. */
export function isZip(bytes: Buffer): boolean {
  return bytes.toString('hex', 0, 4) === '504b0304';
}

export function wrongFormat(format: Format): Refusal {
  const kind = phrase(`format.${format}`);
  return invalidSetup(
    phrase('list.wrongFormat', { kind }),
    `This is ${say(kind)}. Save it as text (.txt), CSV or .xlsx, and send that.`,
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
  if (controls > 2 && controls > sample.length / 20) throw wrongFormat('binary');
}
