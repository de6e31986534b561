import { at, range } from '../../games/arrays';
import { excerpt } from './excerpt';
import { roleOf } from './headers';
import { checkEntryCount } from './limits';
import { hasLetter } from './rows';
import { HEADER_REASON } from './titles';
import type { Candidate, SplitText, Row } from './types';

const MAX_NAMED = 10;
const TOO_WIDE = 'Has more cells than the table has columns. Put quotes round text that holds a separator.';

export interface Table {
  header: Row | null;
  rows: Row[];
  width: number;
}

/** Takes the entries from one column, and perhaps their categories from another. */
export function readColumn({ header, rows, width }: Table, word: number, category?: number, clue?: number): SplitText {
  const unused = range(width).filter((column) => column !== word && column !== category && column !== clue);
  // A stray separator in a last column that is not used harms nothing.
  const mayOverflow = word === 0 && category === undefined && width > 1;
  const candidates = rows.map(({ line, text, cells }): Candidate => {
    if (text === header?.text) return { line, text, skip: HEADER_REASON };
    if (cells.length > width && !mayOverflow) return { line, text, skip: TOO_WIDE };
    if (!cells[word]) return { line, text, skip: 'Has nothing in the column of words.' };
    return {
      line,
      text: at(cells, word),
      clue: cells[clue ?? -1],
      category: category === undefined ? undefined : cells[category],
    };
  });

  const parts = [`entries from column ${nameOf(header, word)}`];
  if (category !== undefined) parts.push(`categories from column ${nameOf(header, category)}`);
  return {
    candidates: [...skipHeader(header), ...candidates],
    columns: (header ?? rows[0])?.cells.map(excerpt),
    description: parts.join(', ') + notUsing(header, unused),
  };
}

/** Takes every cell, with its column's heading as its category, except from a column of notes. */
export function readCategoryColumns(header: Row, rows: Row[]): SplitText {
  const unused = range(header.cells.length).filter((column) => roleOf(at(header.cells, column)) === 'other');
  const candidates = skipHeader(header);
  let count = 0;
  for (const { line, text, cells } of rows) {
    if (text === header.text || cells.length > header.cells.length) {
      candidates.push({ line, text, skip: text === header.text ? HEADER_REASON : TOO_WIDE });
      continue;
    }
    cells.forEach((cell, column) => {
      if (!cell || unused.includes(column)) return;
      if (hasLetter(cell)) checkEntryCount(++count);
      candidates.push({ line, text: cell, category: header.cells[column] });
    });
  }
  return { candidates, description: `a column for each category${notUsing(header, unused)}` };
}

function nameOf(header: Row | null, column: number): string {
  const heading = header?.cells[column];
  return heading ? `"${excerpt(heading)}"` : `${column + 1}`;
}

function notUsing(header: Row | null, columns: number[]): string {
  if (columns.length === 0) return '';
  const names = columns.slice(0, MAX_NAMED).map((column) => nameOf(header, column));
  const more = columns.length > MAX_NAMED ? ` and ${columns.length - MAX_NAMED} more` : '';
  return `, not using column${columns.length > 1 ? 's' : ''} ${names.join(', ')}${more}`;
}

function skipHeader(header: Row | null): Candidate[] {
  return header ? [{ line: header.line, text: header.text, skip: HEADER_REASON }] : [];
}
