import { at } from '../../../kit/arrays';
import { phrase } from '../../../kit/message';
import { namesWordColumn } from '../headings';
import { checkPieceCount } from '../limits';
import { listOf } from '../measures';
import type { Candidate } from '../pieces';
import { eachElement, workbookTooLarge, type Archive, type Element } from './archive';

const MAX_CELLS = 4_000_000;
const MAX_TEXT_LENGTH = 8 * 1024 * 1024;
const MAX_COLUMNS = 16_384;
const BUILT_IN_DATES = /^(?:1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;

/** A cell's address, or a range of them. */
const ADDRESS = /^([A-Z]{1,3})(\d{1,7})(?::([A-Z]{1,3})(\d{1,7}))?$/;
const columnOf = (letters: string) =>
  Array.from(letters).reduce((sum, each) => sum * 26 + parseInt(each, 36) - 9, 0) - 1;
const isHidden = ({ attributes }: Element) => attributes.hidden === '1' || attributes.hidden === 'true';

/** Returns a function that gives a cell's text. A date is a number of days, which only its style tells apart. */
export function cellReader(archive: Archive, isFrom1904: boolean): (cell: Element) => string {
  const strings: string[] = [];
  eachElement(archive.get('xl/sharedstrings.xml'), ({ name, text }) => name === 'si' && strings.push(text));
  const dateFormats = new Set<string>();
  const isDateStyle: boolean[] = [];
  eachElement(archive.get('xl/styles.xml'), ({ attributes: { numFmtId = '', formatCode = '' } }, parent) => {
    if (/[dmy]/i.test(formatCode.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|\\./g, ''))) dateFormats.add(numFmtId);
    if (parent?.name === 'cellXfs') isDateStyle.push(dateFormats.has(numFmtId) || BUILT_IN_DATES.test(numFmtId));
  });
  return ({ attributes: { t: type = 'n', s: style }, text }) => {
    if (text === '' || type === 'e') return '';
    // A spreadsheet stores the words "true" and "false" as booleans, so those become words again.
    if (type === 'b') return String(text === '1');
    if (type === 'd') return text.slice(0, 10);
    if (type !== 'n') return (type === 's' ? at(strings, Number(text)) : text).replace(/_x000D_|\r/g, '');
    const date = new Date(isFrom1904 ? Date.UTC(1904, 0, 1 + Number(text)) : Date.UTC(1899, 11, 30 + Number(text)));
    return isDateStyle[Number(style)] && date.getTime() ? date.toISOString().slice(0, 10) : String(Number(text));
  };
}

/** A line break becomes Unicode's line separator, so that the rows below keep their numbers. */
const quoted = (cell: string) =>
  (/[",;|\t]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell).replaceAll('\n', '\u2028');

/** What a sheet shows, as the CSV that it would be saved as, and what is hidden. */
export function readSheet(xml: string, textOf: (cell: Element) => string) {
  const rows: string[][] = [];
  const hiddenRows: Candidate[] = [];
  const isColumnHidden = new Uint8Array(MAX_COLUMNS);
  const hiddenColumns = new Set<number>();
  let [line, column, width, height, length] = [0, -1, 0, 0, 0];
  let cells: string[] = [];
  const put = (row: string[], index: number, text: string) => {
    // Many cells can show one long text, and one far-off cell widens every row, so the bound on unpacking is too weak.
    [row[index], length, width] = [text, length + text.length, Math.max(width, index + 1)];
    if (length > MAX_TEXT_LENGTH) throw workbookTooLarge('A sheet may hold at most 8 MB of text.');
    if (width * height > MAX_CELLS) throw workbookTooLarge('A sheet may span at most 4,000,000 cells.');
  };

  eachElement(xml, (element) => {
    const { name, attributes } = element;
    const [, left, top, right, bottom] = ADDRESS.exec(attributes.r ?? attributes.ref ?? '') ?? [];
    if (name === 'col' && isHidden(element)) isColumnHidden.fill(1, Number(attributes.min) - 1, Number(attributes.max));
    else if (name === 'c') {
      column = left ? columnOf(left) : column + 1;
      const text = textOf(element);
      if (text && isColumnHidden[column]) hiddenColumns.add(column);
      else if (text) put(cells, column, text);
    } else if (name === 'row') {
      if (!/^(?:[1-9]\d{0,6})?$/.test(attributes.r ?? '')) throw new RangeError('A row has no proper number');
      line = Number(attributes.r ?? line + 1);
      if (cells.length > 0) checkPieceCount(++height);
      if (cells.length > 0 && !isHidden(element)) rows[line - 1] = cells;
      else if (cells.length > 0)
        hiddenRows.push({ line, text: cells.flat().join(', '), skip: phrase('skipped.hidden') });
      [cells, column] = [[], -1];
    } else if (name === 'mergeCell' && left && left === right) {
      // A category that is merged down over rows belongs to each. A heading that is merged does not.
      const text = rows[Number(top) - 1]?.[columnOf(left)];
      if (!text || namesWordColumn(text)) return;
      length += Math.max(Math.min(Number(bottom), rows.length) - Number(top), 0);
      rows.slice(Number(top) - 1, Number(bottom)).forEach((row) => put(row, columnOf(left), text));
    }
  });
  const hidden = phrase('readAs.hiddenColumns', listOf([...hiddenColumns].map(String)));
  const lineOf = (row?: string[]) => row && Array.from({ length: width }, (_, at) => quoted(row[at] ?? '')).join();
  const unread = { candidates: hiddenRows, description: hiddenColumns.size > 0 ? [hidden] : [] };
  return { csv: Array.from(rows, lineOf).join('\n'), hasColumns: width > 1, ...unread };
}
