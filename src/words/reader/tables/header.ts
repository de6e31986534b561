import { at } from '../../../kit/arrays';
import { phrase } from '../../../kit/message';
import { invalidSetup } from '../../../kit/refusal';
import { isCommonEntry, mayBeEntry, meaningOf, namesWordColumn, type Meaning } from '../headings';
import { endsInPlural, namesCoursePart } from '../lines/titles';
import { fractionOf, hasLetter, isAllCapitals, isCapitalised, standsOutByCapitals, wordCount } from '../measures';
import type { Grid, Row } from '../pieces';
import { columnsOf, MAX_COLUMNS, type Column } from './columns';
import { baseAndTranslation, isProse } from './contents';

export const HEADER_SEARCH_ROWS = 20;
const SAMPLE_ROWS = 200;

/** Call with the last or only row of a list. Refuses the list if that row is a header. */
export function checkHasMoreThanHeader({ cells }: Row): void {
  const roles = cells.slice(0, MAX_COLUMNS).flatMap((cell) => (cell ? [meaningOf(cell)?.role] : []));
  const known = roles.filter(Boolean);
  const hasOwnWords = /^\S+ (?:\S+ )?words?$/i.test(cells[0] ?? '') && cells.every(isCapitalised);
  const isHeader = hasOwnWords || known.length > (cells.some(isCapitalised) ? roles.length / 2 : roles.length - 1);
  const namesWords = known.filter((role) => role === 'word').length === 1;
  if (roles.length > 1 && namesWords && isHeader) throw invalidSetup(phrase('list.onlyHeader'));
}

/** The index of the row whose well-known headings say what the columns hold, or -1. */
export function findNamedHeader({ rows, kind }: Grid): number {
  return rows.slice(0, HEADER_SEARCH_ROWS).findIndex((row, index) => {
    if (row.cells.length < 2 || row.cells.length > MAX_COLUMNS || index === rows.length - 1) return false;
    const below = rows.slice(index + 1, index + 1 + SAMPLE_ROWS);
    // An export may put a row of index numbers above the header, which is no row of entries.
    const isEntry = (cells: string[]) =>
      cells.length >= row.cells.length && hasLetter(cells[row.cells.findIndex(namesWordColumn)] ?? cells.join());
    const hasWideRowAbove = rows.slice(0, index).some(({ cells }) => isEntry(cells));
    return isNamedHeader(row, below, { hasWideRowAbove, needsEveryName: kind === 'notes' || kind === 'categories' });
  });
}

function isNamedHeader(row: Row, below: Row[], { hasWideRowAbove = false, needsEveryName = false }): boolean {
  if (!row.cells.some(meaningOf)) return false;
  const columns = columnsOf(below, row).filter(({ index }) => row.cells[index]);
  const known = columns.filter((column) => hasKnownHeading(column, row));
  const unknown = columns.filter((column) => !known.includes(column));
  const meanings = known.flatMap(({ meaning }) => meaning ?? []);
  const count = (role: Meaning['role']) => meanings.filter((meaning) => meaning.role === role).length;
  const word = known.find(({ meaning }) => meaning?.role === 'word' && meaning.isExact);

  if (needsEveryName && unknown.length > 0) return false;
  if (word && holdsEntries(row, known, unknown)) return false;
  if (hasNumberAmongNumbers(row, columns) && !(word && !isCommonEntry(at(row.cells, word.index)))) return false;
  if (word && known.length > 1 + (hasWideRowAbove ? count('language') : 0)) return true;
  // Below a row that is just as wide, a header is less likely, so every one of its headings must be known.
  const isAllKnown = known.length > 1 && unknown.length + count('language') === 0 && count('word') === 1;
  if (hasWideRowAbove && !isAllKnown) return false;
  if (known.length > 1 && (count('word') === 1 || (count('language') > 0 && unknown.length === 0))) return true;

  if (row.cells.length > 2 && row.text.includes(', ')) return false;
  const isExactlyNamed = meanings.some(({ isExact, role }) => isExact && role !== 'language');
  const entries = word ?? (isExactlyNamed && unknown.length === 1 ? unknown[0] : undefined);
  if (!entries) return false;
  return known.length > 1 || !(comesAgain(row, below) || entries.repeats);
}

/** Whether one of a row's cells comes again below it, as the category does in "Phrase;Time flies". No heading does. */
function comesAgain(top: Row, below: Row[]): boolean {
  return below.some(({ cells, text }) => text !== top.text && cells.some((cell, at) => cell && cell === top.cells[at]));
}

/** Whether the row has a number above a column of numbers, where a header would have a name. */
function hasNumberAmongNumbers({ cells }: Row, columns: Column[]): boolean {
  return columns.some(({ index, hasText, firstCell }) => !hasText && firstCell && /^[\d.,]+$/.test(cells[index] ?? ''));
}

/** Whether the column's heading is known, and unlike its cells. "French" above "German" is just another cell. */
function hasKnownHeading({ meaning, sample, meanWords, index }: Column, row: Row): boolean {
  if (!meaning) return false;
  if (meaning.isExact && meaning.role !== 'language') return true;
  if (meaning.role === 'word' && meanWords > 2) return false;
  const others = sample.filter((cell) => cell !== row.cells[index]).slice(0, 20);
  return fractionOf(others, (cell) => meaningOf(cell)?.role === meaning.role) < 0.5;
}

/** Whether a row with known headings, such as "question,answer,maple,birch" or "answer,a reply", holds entries. */
function holdsEntries({ cells }: Row, known: Column[], unknown: Column[]): boolean {
  const columns = [...known, ...unknown];
  const names = known.filter(({ meaning }) => meaning?.role === 'word').map(({ index }) => at(cells, index));
  if (unknown.length < known.length || !names.every(mayBeEntry) || !names.some(isCommonEntry)) return false;
  if (columns.some(({ index, sample, hasText }) => !hasText || standsOutByCapitals(at(cells, index), sample)))
    return false;
  const isOfWords = columns.length > 2 && columns.every(({ meanWords, repeats }) => meanWords < 1.5 && !repeats);
  return isOfWords || unknown.every(({ index, meanWords }) => wordCount(at(cells, index)) > 1 && meanWords > 1.5);
}

/** Whether a first row without known headings is still a header, because it is unlike the rows below. */
export function isUnnamedHeader(top: Row, below: Row[]): boolean {
  const columns = columnsOf(below, top);
  const textColumns = columns.filter(({ hasText }) => hasText);
  const headingOf = ({ index }: Column) => top.cells[index] ?? '';
  const isHeading = (column: Column) =>
    standsOutByCapitals(headingOf(column), column.sample) ||
    (column.meaning !== undefined && hasKnownHeading(column, top)) ||
    (isProse(column) && wordCount(headingOf(column)) === 1);
  const isRunningOn = (column: Column) => !column.meaning && wordCount(headingOf(column)) > 3;

  const overNoWords = columns.filter((column) => !column.hasText && hasLetter(headingOf(column)));
  if (textColumns.length === 0 || comesAgain(top, below) || hasNumberAmongNumbers(top, columns)) return false;
  if (overNoWords.some(({ firstCell }) => firstCell)) return true;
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
  const headsClues = textColumns.some(({ meaning }) => meaning?.isExact && meaning.role === 'clue');
  if (headsClues || comesAgain(top, below) || baseAndTranslation(textColumns, below)) return false;
  if (textColumns.some(({ repeats }) => repeats) && !textColumns.every(({ repeats }) => repeats)) return false;
  if (fractionOf(below, ({ cells }) => cells.length > top.cells.length) >= 0.5) return false;
  const longShares = textColumns.map(({ sample }) => fractionOf(sample, (cell) => wordCount(cell) > 2));
  if (Math.max(...longShares) - Math.min(...longShares) > 0.6) return false;
  const explains = ({ index, meaning, meanWords }: Column) =>
    meanWords >= 2 &&
    (wordCount(top.cells[index] ?? '') > 2 || meaning?.role === 'clue' || meaning?.role === 'example');
  if (textColumns.some(explains) && !textColumns.every(explains)) return false;

  const isUnlike = (test: (cell: string) => boolean) =>
    top.cells.every(test) && textColumns.some(({ sample }) => fractionOf(sample, test) < 0.5);
  const isTopic = (cell: string) => isCapitalised(cell) && endsInPlural(cell);
  const isUnbroken = ({ index }: Column) =>
    below.every(({ cells }, row) => !cells[index] || row === 0 || below[row - 1]?.cells[index]);
  const endsEarly = below.some(({ cells }) => cells.includes('')) && textColumns.every(isUnbroken);
  return [isCapitalised, isAllCapitals, namesCoursePart, isTopic].some(isUnlike) || endsEarly;
}
