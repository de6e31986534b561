import { phrase } from '../../../kit/message';
import { Refusal } from '../../../kit/refusal';
import { excerpt } from '../excerpt';
import { HEADER_REASON, meaningOf } from '../headings';
import { TITLE_REASON } from '../lines/outline';
import { readCells } from '../lines/plain';
import { hasSeveralCells } from '../lines/rows';
import { SEPARATORS } from '../lines/separators';
import { isCapitalised, wordCount } from '../measures';
import type { Grid, Pieces, ReadOptions, Row } from '../types';
import { choosesColumns, chosenColumns, hasChosenHeading } from './choice';
import { columnNames, columnsOf, MAX_COLUMNS, type Table } from './columns';
import { checkHasMoreThanHeader, findNamedHeader, HEADER_SEARCH_ROWS } from './header';
import { planOf } from './plan';
import { takeCategoryColumns, takeColumns } from './take';
import { isCategoryRow, isUnnamedHeader } from './unnamed-header';

/** Where a table begins, below its titles, and what its first row is. */
interface Top {
  start: number;
  is: 'header' | 'categories' | 'entries';
}

/** Finds the header, works out what each column holds, and takes the entries. */
export function readTable(grid: Grid, options: ReadOptions): Pieces {
  const { start, is } = topOf(grid, options);
  const header = is === 'entries' ? undefined : grid.rows[start];
  const rows = grid.rows.slice(header ? start + 1 : start);
  if (grid.rows.length === start + 1) grid.rows.slice(start).forEach(checkHasMoreThanHeader);
  const table = { ...grid, header, rows, columns: columnsOf(rows, header) };

  const pieces =
    header && is === 'categories' && !choosesColumns(options)
      ? takeCategoryColumns(table, header)
      : read(table, options);
  const above = grid.rows.slice(0, start).map(({ line, text }) => ({ line, text, skip: TITLE_REASON }));
  if (header) above.push({ line: header.line, text: header.text, skip: HEADER_REASON });
  return {
    columns: pieces.columns ?? columnNames(table),
    candidates: [...above, ...pieces.candidates],
    description: [...grid.description, ...pieces.description],
  };
}

function read(table: Table, options: ReadOptions): Pieces {
  const isTooWide =
    !table.header && !choosesColumns(options) && table.rows.some(({ cells }) => cells.length > MAX_COLUMNS);
  const plan = isTooWide || table.rows.length === 0 ? 'cells' : planOf(table, chosenColumns(table, options), options);
  if (plan === undefined) throw ambiguous(table);
  return plan === 'cells'
    ? { ...readCells(table.rows, [phrase('readAs.cells')]), columns: [] }
    : takeColumns(table, plan);
}

function topOf(grid: Grid, options: ReadOptions): Top {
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
      'table, set "column", or add a header row that names one column "word". Set "split" to commas if each ' +
      'piece is an entry, or to lines if each line is one.',
    extras: { columns: columnNames(table) },
  });
}
