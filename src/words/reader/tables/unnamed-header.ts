import { namesCoursePart } from '../lines/titles';
import { fractionOf, hasLetter, isAllCapitals, isCapitalised, standsOutByCapitals, wordCount } from '../measures';
import type { Row } from '../types';
import { columnsOf, isProse, type Column } from './columns';
import { hasNumberAmongNumbers, hasKnownHeading } from './header';

/** Whether a first row without known headings is still a header, because it is unlike the rows below. */
export function isUnnamedHeader(top: Row, below: Row[]): boolean {
  const columns = columnsOf(below, top);
  const textColumns = columns.filter(({ hasText }) => hasText);
  const headingOf = ({ index }: Column) => top.cells[index] ?? '';
  const isHeading = (column: Column) =>
    standsOutByCapitals(headingOf(column), column.sample) ||
    (column.meaning !== undefined && hasKnownHeading(column, top)) ||
    (isProse(column) && wordCount(headingOf(column)) === 1);
  const isComingAgain = (column: Column) => column.sample.includes(headingOf(column));
  const isRunningOn = (column: Column) => !column.meaning && wordCount(headingOf(column)) > 3;

  const overNoWords = columns.filter((column) => !column.hasText && hasLetter(headingOf(column)));
  if (textColumns.length === 0 || textColumns.some(isComingAgain) || hasNumberAmongNumbers(top, columns)) return false;
  if (overNoWords.some(({ isEmpty }) => !isEmpty)) return true;
  // Headings above empty columns count only if the rows are padded with empty cells, as a spreadsheet saves them.
  // Otherwise the first row is just a longer row of entries.
  const isPadded = below.length > 1 && below.every(({ width = 0 }) => width >= top.cells.length);
  if (overNoWords.length > 0 && isPadded && overNoWords.every((column) => wordCount(headingOf(column)) <= 2))
    return true;
  return textColumns.every(isHeading) && !columns.some(isRunningOn);
}

/** Whether the first row names a category for each column: it has unusual capitals, or the columns differ in length. */
export function isCategoryRow(top: Row, below: Row[]): boolean {
  const textColumns = columnsOf(below, top).filter(({ hasText }) => hasText);
  if (textColumns.length < 2 || !top.cells.every(hasLetter)) return false;
  if (textColumns.some(({ repeats }) => repeats) && !textColumns.every(({ repeats }) => repeats)) return false;
  if (fractionOf(below, ({ cells }) => cells.length > top.cells.length) >= 0.5) return false;
  if (below.some(({ cells, text }) => text !== top.text && cells.some((cell, index) => cell === top.cells[index]))) {
    return false;
  }
  const longShares = textColumns.map(({ sample }) => fractionOf(sample, (cell) => wordCount(cell) > 2));
  if (Math.max(...longShares) - Math.min(...longShares) > 0.6) return false;
  const explains = ({ index, meaning, meanWords }: Column) =>
    meanWords >= 2 &&
    (wordCount(top.cells[index] ?? '') > 2 || meaning?.role === 'clue' || meaning?.role === 'example');
  if (textColumns.some(explains) && !textColumns.every(explains)) return false;

  const isUnlike = (test: (cell: string) => boolean) =>
    top.cells.every(test) && textColumns.some(({ sample }) => fractionOf(sample, test) < 0.5);
  const isUnbroken = ({ index }: Column) =>
    below.every(({ cells }, row) => !cells[index] || row === 0 || below[row - 1]?.cells[index]);
  const endsEarly = below.some(({ cells }) => cells.includes('')) && textColumns.every(isUnbroken);
  return [isCapitalised, isAllCapitals, namesCoursePart].some(isUnlike) || endsEarly;
}
