import { at } from '../../../kit/arrays';
import { phrase } from '../../../kit/message';
import { invalidSetup } from '../../../kit/refusal';
import { excerpt } from '../excerpt';
import { isCommonEntry, mayBeEntry, meaningOf, type Meaning } from '../headings';
import { fractionOf, isCapitalised, standsOutByCapitals, wordCount } from '../measures';
import type { Grid, Row } from '../types';
import { columnsOf, MAX_COLUMNS, type Column } from './columns';

export const HEADER_SEARCH_ROWS = 20;
const SAMPLE_ROWS = 200;

/** Call with the last or only row of a list. Refuses the list if that row is a header. */
export function checkHasMoreThanHeader({ line, text, cells }: Row): void {
  const roles = cells.slice(0, MAX_COLUMNS).flatMap((cell) => (cell ? [meaningOf(cell)?.role] : []));
  const known = roles.filter(Boolean);
  const isPlainlyHeader =
    known.length === roles.length || (known.length > roles.length / 2 && cells.some(isCapitalised));
  const hasOwnWords = /^\S+ (?:\S+ )?words?$/i.test(cells[0] ?? '') && cells.every(isCapitalised);
  if (roles.length < 2 || known.filter((role) => role === 'word').length !== 1) return;
  if (!isPlainlyHeader && !hasOwnWords) return;
  throw invalidSetup(
    phrase('list.onlyHeader'),
    `The list has only a header, on line ${line} ("${excerpt(text)}"). Add a row under it for each entry.`,
  );
}

/** The index of the row whose well-known headings say what the columns hold, or -1. */
export function findNamedHeader({ rows, kind }: Grid): number {
  return rows.slice(0, HEADER_SEARCH_ROWS).findIndex((row, index) => {
    if (row.cells.length < 2) return false;
    if (row.cells.length > MAX_COLUMNS || index === rows.length - 1) return false;
    const below = rows.slice(index + 1, index + 1 + SAMPLE_ROWS);
    const hasWideRowAbove = rows.slice(0, index).some(({ cells }) => cells.length >= row.cells.length);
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
  // In "Phrase;Time flies", "Phrase" is a category that comes again, not a heading.
  const comesAgain = ({ cells, text }: Row) =>
    text !== row.text && columns.some(({ index }) => cells[index] === row.cells[index]);
  return known.length > 1 || !(below.some(comesAgain) || entries.repeats);
}

/** Whether the row has a number above a column of numbers, where a header would have a name. */
export function hasNumberAmongNumbers({ cells }: Row, columns: Column[]): boolean {
  return columns.some(({ index, hasText, isEmpty }) => !hasText && !isEmpty && /^[\d.,]+$/.test(cells[index] ?? ''));
}

/** Whether the column's heading is known, and unlike its cells. "French" above "German" is just another cell. */
export function hasKnownHeading({ meaning, sample, meanWords, index }: Column, row: Row): boolean {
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
