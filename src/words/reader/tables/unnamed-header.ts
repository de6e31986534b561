import { namesPart } from '../lines/titles';
import { fractionOf, hasLetter, isAllCapitals, isCapitalised, standsOut, wordCount } from '../measures';
import type { Row } from '../types';
import { columnsOf, isProse, type Column } from './columns';
import { hasNumberAmongNumbers, isNamed } from './header';

/** Whether a first row without well-known headings is a header all the same, by being unlike the rows below. */
export function isUnlikeItsRows(top: Row, below: Row[]): boolean {
  const columns = columnsOf(below, top);
  const worded = columns.filter(({ isWorded }) => isWorded);
  const headingOf = ({ index }: Column) => top.cells[index] ?? '';
  const isHeading = (column: Column) =>
    standsOut(headingOf(column), column.sample) ||
    (column.meaning !== undefined && isNamed(column, top)) ||
    (isProse(column) && wordCount(headingOf(column)) === 1);
  const isComingAgain = (column: Column) => column.sample.includes(headingOf(column));
  const isRunningOn = (column: Column) => !column.meaning && wordCount(headingOf(column)) > 3;

  const overNoWords = columns.filter((column) => !column.isWorded && hasLetter(headingOf(column)));
  if (worded.length === 0 || worded.some(isComingAgain) || hasNumberAmongNumbers(top, columns)) return false;
  if (overNoWords.some(({ isEmpty }) => !isEmpty)) return true;
  // A spreadsheet saves the empty cells under its headings, and a list's short last line has none.
  const isPadded = below.length > 1 && below.every(({ width = 0 }) => width >= top.cells.length);
  if (overNoWords.length > 0 && isPadded && overNoWords.every((column) => wordCount(headingOf(column)) <= 2))
    return true;
  return worded.every(isHeading) && !columns.some(isRunningOn);
}

/** A row of categories stands out by its capitals, or by the uneven columns under it. Words with clues do neither. */
export function headsCategories(top: Row, below: Row[]): boolean {
  const worded = columnsOf(below, top).filter(({ isWorded }) => isWorded);
  if (worded.length < 2 || !top.cells.every(hasLetter)) return false;
  if (worded.some(({ repeats }) => repeats) && !worded.every(({ repeats }) => repeats)) return false;
  if (fractionOf(below, ({ cells }) => cells.length > top.cells.length) >= 0.5) return false;
  if (below.some(({ cells, text }) => text !== top.text && cells.some((cell, index) => cell === top.cells[index]))) {
    return false;
  }
  const wordiness = worded.map(({ sample }) => fractionOf(sample, (cell) => wordCount(cell) > 2));
  if (Math.max(...wordiness) - Math.min(...wordiness) > 0.6) return false;
  const explains = ({ index, meaning, wordiness }: Column) =>
    wordiness >= 2 &&
    (wordCount(top.cells[index] ?? '') > 2 || meaning?.role === 'clue' || meaning?.role === 'example');
  if (worded.some(explains) && !worded.every(explains)) return false;

  const isUnlike = (test: (cell: string) => boolean) =>
    top.cells.every(test) && worded.some(({ sample }) => fractionOf(sample, test) < 0.5);
  const isUnbroken = ({ index }: Column) =>
    below.every(({ cells }, row) => !cells[index] || row === 0 || below[row - 1]?.cells[index]);
  const endsEarly = below.some(({ cells }) => cells.includes('')) && worded.every(isUnbroken);
  return [isCapitalised, isAllCapitals, namesPart].some(isUnlike) || endsEarly;
}
