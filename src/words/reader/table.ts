import { at, range } from '../../games/arrays';
import { readCategoryColumns, readColumn } from './columns';
import { roleOf } from './headers';
import { hasLetter, fractionOf, wordCount } from './rows';
import { TITLE_REASON } from './titles';
import type { SplitText, Row } from './types';

const MAX_COLUMNS = 200;
const HEADER_SEARCH_ROWS = 20;

/** The rows as a table with a header that tells which column has the words, or null. */
export function readNamedTable(rows: Row[]): SplitText | null {
  const index = rows.slice(0, HEADER_SEARCH_ROWS).findIndex((row, index) => isNamedHeader(row, rows.slice(0, index)));
  if (index < 0 || index === rows.length - 1) return null;
  const header = at(rows, index);
  const roles = header.cells.map(roleOf);
  // In "Phrase;Time flies", "Phrase" is a category that comes again, not a heading.
  const comesAgain = ({ cells, text }: Row) =>
    text !== header.text && roles.some((role, column) => role && cells[column] === header.cells[column]);
  if (roles.filter(Boolean).length === 1 && rows.slice(index + 1).some(comesAgain)) return null;
  const word = roles.includes('word') ? roles.indexOf('word') : header.cells.findIndex(isUnknownHeading);
  if (repeats(rows.slice(index + 1), word) && roles.filter(Boolean).length === 1) return null;
  const category = roles.includes('category') ? roles.indexOf('category') : undefined;
  const table = { header, rows: rows.slice(index + 1), width: roles.length };
  return withTitles(rows.slice(0, index), readColumn(table, word, category));
}

/** The rows as a table whose contents show what its columns are, or null if they do not. */
export function readUnnamedTable(all: Row[]): SplitText | null {
  const start = Math.max(0, all.slice(0, HEADER_SEARCH_ROWS).findIndex(hasSeveralCells));
  const isTitled = start < all.length - start;
  const rows = isTitled ? all.slice(start) : all;
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  if (width === 0 || width > MAX_COLUMNS) return null;
  const split = guessColumns(rows, width);
  return split && withTitles(isTitled ? all.slice(0, start) : [], split);
}

export function readChosenColumns(rows: Row[], column: string, clueColumn?: string): SplitText {
  const top = at(rows, 0);
  const find = (name: string) =>
    /^\d+$/.test(name) ? Number(name) : top.cells.findIndex((cell) => cell.toLowerCase() === name.toLowerCase());
  const header = !/^\d+$/.test(column) || top.cells.some(roleOf) ? top : null;
  const table = { header, rows: rows.slice(header ? 1 : 0), width: top.cells.length };
  return readColumn(table, find(column), undefined, clueColumn === undefined ? undefined : find(clueColumn));
}

function isUnknownHeading(cell: string): boolean {
  return cell !== '' && roleOf(cell) === undefined;
}

function hasSeveralCells({ cells }: Row): boolean {
  return cells.filter(Boolean).length > 1;
}

/** One known heading could be a word of the list by chance, so it counts only if no row above is as wide. */
function isNamedHeader({ cells, text }: Row, above: Row[]): boolean {
  if (cells.length < 2 || cells.length > MAX_COLUMNS) return false;
  const roles = cells.map(roleOf).filter(Boolean);
  if (!roles.includes('word') && (roles.length === 0 || cells.filter(isUnknownHeading).length !== 1)) return false;
  if (roles.length > 1 && roles.includes('word')) return true;
  const isRunningText = cells.length > 2 && text.includes(', ');
  return !isRunningText && !above.some((row) => row.cells.length >= cells.length);
}

function withTitles(titles: Row[], { candidates, ...rest }: SplitText): SplitText {
  return {
    candidates: [...titles.map(({ line, text }) => ({ line, text, skip: TITLE_REASON })), ...candidates],
    ...rest,
  };
}

function guessColumns(rows: Row[], width: number): SplitText | null {
  const [top, below] = [at(rows, 0), rows.slice(1)];
  const columns = range(width).map((): string[] => []);
  for (const { cells } of below) cells.forEach((cell, column) => hasLetter(cell) && at(columns, column).push(cell));
  const worded = range(width).filter((column) => at(columns, column).length > 0);

  if (worded.length === 1) {
    const word = at(worded, 0);
    const namesNumbers = top.cells.some((cell, column) => column !== word && hasLetter(cell));
    if (namesNumbers && !below.some(hasSeveralCells)) return null;
    const hasHeader = namesNumbers || roleOf(top.cells[word] ?? '') === 'word';
    return readColumn(hasHeader ? { header: top, rows: below, width } : { header: null, rows, width }, word);
  }
  if (worded.length >= 2 && fractionOf(rows, ({ cells }) => cells.length <= at(worded, 1) + 1) > 0.5) {
    const [first, second] = [at(worded, 0), at(worded, 1)];
    const table = { header: null, rows, width: second + 1 };
    if (repeats(rows, first) && !repeats(rows, second)) return readColumn(table, second, first);
    if (repeats(rows, second) && !repeats(rows, first)) return readColumn(table, first, second);
  }
  return worded.length >= 2 && headsCategories(top, below, columns) ? readCategoryColumns(top, below) : null;
}

/** Whether a column says the same things again and again, as one of categories does. */
function repeats(rows: Row[], column: number): boolean {
  const values = rows.map(({ cells }) => cells[column]).filter(Boolean);
  return values.length > 1 && new Set(values).size <= values.length * 0.75;
}

/** A row of categories stands out by its capitals, or by the uneven columns under it. Words with hints do neither. */
function headsCategories(top: Row, below: Row[], columns: string[][]): boolean {
  if (!top.cells.every(hasLetter) || fractionOf(below, ({ cells }) => cells.length > top.cells.length) >= 0.5)
    return false;
  if (
    top.cells.some((heading, column) => below.some(({ cells, text }) => cells[column] === heading && text !== top.text))
  )
    return false;
  const samples = columns.filter((cells) => cells.length > 0).map((cells) => cells.slice(0, 100));
  const wordiness = samples.map((cells) => fractionOf(cells, (cell) => wordCount(cell) > 2));
  if (Math.max(...wordiness) - Math.min(...wordiness) > 0.6) return false;

  const isCapitalised = (cell: string) => /^\p{Lu}/u.test(cell);
  const isAllCapitals = (cell: string) => !/\p{Ll}/u.test(cell);
  const standsOut = (test: (cell: string) => boolean) =>
    top.cells.every(test) && samples.some((cells) => fractionOf(cells, test) < 0.5);
  const endsEarly = below.some(({ cells }) => cells.includes('')) && columns.every(isUnbroken(below));
  return standsOut(isCapitalised) || standsOut(isAllCapitals) || endsEarly;
}

function isUnbroken(rows: Row[]): (cells: string[], column: number) => boolean {
  return (cells, column) => cells.every((cell, index) => rows[index]?.cells[column] === cell);
}
