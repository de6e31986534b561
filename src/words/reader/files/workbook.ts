import { phrase, type Phrase } from '../../../kit/message';
import { invalidSetup, Refusal } from '../../../kit/refusal';
import { excerpt } from '../excerpt';
import { unpack, workbookTooLarge, type Archive } from './archive';
import { wrongFormat } from './formats';

const MAX_CELLS = 4_000_000;
const MAX_TEXT_LENGTH = 8 * 1024 * 1024;
const MAX_INDEX_BYTES = 256 * 1024;
const INDEXES = ['xl/workbook.xml', 'xl/_rels/workbook.xml.rels'];
/** Captures the column letters and row number of an `r` attribute, and the closing `/>` if the element is empty. */
const ADDRESS = /\b(?<!\sxmlns:)r\s*=\s*(?:["']([A-Z]{0,3})(\d{1,7})["']((?: \w+="\w*"){0,9} ?\/>)?|["'])/g;

interface Sheet {
  sheet: string;
  data: unknown[][];
}

/** The rows of the first sheet that has cells. Empty rows are kept, so that each row keeps its number. */
export async function readWorkbook(bytes: Buffer): Promise<{ rows: string[][]; description: Phrase }> {
  const [sheet, ...others] = (await sheetsOf(bytes)).filter(({ data }) => data.some((row) => row.some(isFilled)));
  if (!sheet) throw invalidSetup(phrase('list.emptyWorkbook'));
  const unused = others.map((other) => `"${excerpt(other.sheet)}"`).slice(0, 10);
  const description = phrase('readAs.sheet', {
    name: excerpt(sheet.sheet),
    count: others.length,
    unused: unused.join(', '),
    hasMore: others.length > unused.length,
  });
  return { rows: textRowsOf(sheet), description };
}

async function sheetsOf(bytes: Buffer): Promise<Sheet[]> {
  // Loaded only now, to keep start-up quick.
  const [{ zipSync }, { default: readSheets }] = await Promise.all([
    import('fflate'),
    import('read-excel-file/universal'),
  ]);
  try {
    const archive = await unpack(bytes);
    checkIsWorkbook(archive);
    checkSize(archive);
    // The library would unpack without a limit, so it is given only what has been checked.
    return await readSheets(zipSync(Object.fromEntries(archive.parts), { level: 0 }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('invalid-setup', phrase('list.damagedWorkbook'), {
      detail:
        'The file starts like an .xlsx workbook, but cannot be read. Send it whole and as binary data, or as CSV.',
      cause: error,
    });
  }
}

function checkIsWorkbook({ names }: Archive): void {
  const has = (pattern: RegExp) => names.some((name) => pattern.test(name));
  if (names.includes('xl/workbook.xml')) return;
  if (has(/^word\//)) throw wrongFormat('word');
  if (has(/^(?:mimetype|content\.xml)$/)) throw wrongFormat('openDocument');
  if (has(/\.iwa$|^Index\.zip$/)) throw wrongFormat('iWork');
  throw wrongFormat('zip');
}

/** The library fills in every cell up to the furthest, so one far-off address could take gigabytes. */
function checkSize({ parts }: Archive): void {
  if (INDEXES.some((name) => (parts.get(name)?.length ?? 0) > MAX_INDEX_BYTES)) {
    throw workbookTooLarge('The workbook has too many sheets or names.');
  }
  const sheets = [...parts.values()].filter((part) => part.includes('sheetData'));
  if (sheets.reduce((sum, part) => sum + cellsClaimed(part.toString('latin1')), 0) > MAX_CELLS) {
    throw workbookTooLarge("A workbook's sheets may span at most 4,000,000 cells.");
  }
}

function cellsClaimed(xml: string): number {
  let [lastRow, filledRows, filledColumns] = [0, 0, 0];
  for (const [, letters = '', row, emptyEnd] of xml.matchAll(ADDRESS)) {
    if (row === undefined) throw new RangeError('A cell has no proper address');
    lastRow = Math.max(lastRow, Number(row));
    if (letters === '' || emptyEnd) continue;
    filledRows = lastRow;
    const column = Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    filledColumns = Math.max(filledColumns, column);
  }
  // Rows may lack an address, so their tags are counted too.
  const rowTags = xml.match(/[<:]row\b/g)?.length ?? 0;
  return lastRow + Math.max(filledRows, rowTags) * filledColumns;
}

function isFilled(cell: unknown): boolean {
  return cell !== null;
}

function textRowsOf({ data }: Sheet): string[][] {
  const rows = data.map((row) => (row.some(isFilled) ? row.map(textOf) : []));
  // Many cells can share one long text, so the bound on unpacking does not cover this.
  let length = 0;
  for (const row of rows) for (const text of row) length += text.length;
  if (length > MAX_TEXT_LENGTH) throw workbookTooLarge('A sheet may hold at most 8 MB of text.');
  return rows;
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().slice(0, 10);
  // A spreadsheet stores the words "true" and "false" as booleans, so those become words again.
  return typeof cell === 'string' ? cell : cell === null ? '' : JSON.stringify(cell);
}
