import { phrase } from '../../../kit/message';
import { Refusal } from '../../../kit/refusal';
import { HEADER_REASON, meaningOf } from '../headings';
import { TITLE_REASON } from '../lines/outline';
import { GUESS, readCells, SPLIT_REMEDY } from '../lines/plain';
import { hasSeveralCells } from '../lines/rows';
import { SEPARATORS } from '../lines/separators';
import { excerpt, isCapitalised, wordCount } from '../measures';
import { joined, type Grid, type Pieces, type ReadOptions, type Row } from '../pieces';
import { choosesColumns, chosenColumns, hasChosenHeading } from './choice';
import { columnNames, columnsOf, MAX_COLUMNS, type Table } from './columns';
import { checkHasMoreThanHeader, findNamedHeader, HEADER_SEARCH_ROWS, isCategoryRow, isUnnamedHeader } from './header';
import { planOf } from './plan';
import { takeCategoryColumns, takeColumns } from './take';

/** Finds the header, works out what each column holds, and takes the entries. */
export function readTable(grid: Grid, options: ReadOptions): Pieces {
  const { start, is } = topOf(grid, options);
  const header = is === 'entries' ? undefined : grid.rows[start];
  const rows = grid.rows.slice(header ? start + 1 : start);
  if (grid.rows.length === start + 1) grid.rows.slice(start).forEach(checkHasMoreThanHeader);
  const table = { ...grid, header, rows, columns: columnsOf(rows, header) };

  const isByCategory = header && is === 'categories' && !choosesColumns(options);
  const pieces = isByCategory ? takeCategoryColumns(table, header) : read(table, options);
  const above = grid.rows.slice(0, start).map(({ line, text }) => ({ line, text, skip: TITLE_REASON }));
  if (header) above.push({ line: header.line, text: header.text, skip: HEADER_REASON });
  return joined({ columns: columnNames(table), candidates: above, description: grid.description }, pieces);
}

function read(table: Table, options: ReadOptions): Pieces {
  const isTooWide =
    !table.header && !choosesColumns(options) && table.rows.some(({ cells }) => cells.length > MAX_COLUMNS);
  const plan = isTooWide || table.rows.length === 0 ? 'cells' : planOf(table, chosenColumns(table, options), options);
  if (plan === undefined) throw ambiguous(table);
  if (plan !== 'cells') return takeColumns(table, plan);
  // Commas with spaces were typed to list things, and nobody would ask for a column of them.
  const isRun = isTooWide || table.rows.every(({ text }) => !/[;|\t]|,[^ ]/.test(text) && text.includes(', '));
  const pieces = readCells(table.rows, [phrase('readAs.cells'), ...(isRun ? [] : [GUESS])]);
  return isRun ? { ...pieces, columns: [] } : pieces;
}

/** Where a table begins, below its titles, and what its first row is. */
function topOf(grid: Grid, options: ReadOptions): { start: number; is: 'header' | 'categories' | 'entries' } {
  const { rows, kind } = grid;
  const first = rows.slice(0, HEADER_SEARCH_ROWS);
  const named = [first.findIndex((row) => hasChosenHeading(row, options)), findNamedHeader(grid)].find((at) => at >= 0);
  const marked = first.findIndex(({ role }) => role === 'header');
  if (named !== undefined && (marked < 0 || marked === named)) return { start: named, is: 'header' };

  const widens = Math.max(0, first.findIndex(hasSeveralCells));
  const start = marked >= 0 ? marked : widens <= rows.length - widens ? widens : 0;
  const [top, below] = [rows[start], rows.slice(start + 1)];
  if (top && top.cells.length <= MAX_COLUMNS && (kind === 'commas' || kind === 'columns')) {
    if (isCategoryRow(top, below)) return { start, is: 'categories' };
    if (hasSeveralCells(top) && isUnnamedHeader(top, below)) return { start, is: 'header' };
  }
  if (marked >= 0) return { start, is: 'header' };
  return { start: rows.slice(0, start).findLastIndex(isTitle) + 1, is: 'entries' };
}

/** Whether a lone cell above a table without a header is a title, and not an entry that lacks its clue. */
function isTitle({ cells }: Row): boolean {
  const text = cells.at(-1) ?? '';
  return isCapitalised(text) || wordCount(text) > (meaningOf(text) ? 1 : 2);
}

function ambiguous(table: Table): Refusal {
  const { line, text } = table.rows.find(hasSeveralCells) ?? { line: 1, text: '' };
  const what = SEPARATORS[table.separator ?? ''] ?? 'columns';
  return new Refusal('invalid-setup', phrase('list.ambiguous', { line, separator: what }), {
    detail:
      `Line ${line} ("${excerpt(text)}") has ${what}, and the file can be read in more than one way. If it is a ` +
      `table, set "column", or add a header row that names one column "word". ${SPLIT_REMEDY}`,
    extras: { columns: columnNames(table) },
  });
}
