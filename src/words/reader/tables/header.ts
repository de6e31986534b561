import { at } from '../../../games/arrays';
import { invalidSetup } from '../../../refusal';
import { excerpt } from '../excerpt';
import { isEverydayWord, mayBeEntry, meaningOf, type Meaning } from '../headings';
import { namesPart } from '../lines/titles';
import { fractionOf, hasLetter, isAllCapitals, isCapitalised, standsOut, wordCount } from '../measures';
import type { Grid, Row } from '../types';
import { columnsOf, isProse, MAX_COLUMNS, type Column } from './columns';

export const HEADER_SEARCH_ROWS = 20;
const SAMPLE_ROWS = 200;

/** Refuses a row that names a column of words and other columns, for use when nothing follows it. */
export function checkHasMoreThanHeader({ line, text, cells }: Row): void {
  const roles = cells.slice(0, MAX_COLUMNS).flatMap((cell) => (cell ? [meaningOf(cell)?.role] : []));
  const known = roles.filter(Boolean);
  const isPlainlyHeader =
    known.length === roles.length || (known.length > roles.length / 2 && cells.some(isCapitalised));
  if (!isPlainlyHeader || known.length < 2 || known.filter((role) => role === 'word').length !== 1) return;
  throw invalidSetup(
    'The list has only a header, so add the words in rows under it.',
    `The list has only a header, on line ${line} ("${excerpt(text)}"). Add a row under it for each entry.`,
  );
}

/** The index of the row whose well-known headings say what the columns hold, or -1. */
export function findNamedHeader({ rows, kind }: Grid): number {
  return rows.slice(0, HEADER_SEARCH_ROWS).findIndex((row, index) => {
    if (row.cells.length < 2) return false;
    if (row.cells.length > MAX_COLUMNS || index === rows.length - 1) return false;
    const below = rows.slice(index + 1, index + 1 + SAMPLE_ROWS);
    const hasEqualAbove = rows.slice(0, index).some(({ cells }) => cells.length >= row.cells.length);
    return isNamedHeader(row, below, { hasEqualAbove, needsEveryName: kind === 'notes' || kind === 'categories' });
  });
}

function isNamedHeader(row: Row, below: Row[], { hasEqualAbove = false, needsEveryName = false }): boolean {
  if (!row.cells.some(meaningOf)) return false;
  const columns = columnsOf(below, row).filter(({ index }) => row.cells[index]);
  const known = columns.filter((column) => isNamed(column, row));
  const unknown = columns.filter((column) => !known.includes(column));
  const meanings = known.flatMap(({ meaning }) => meaning ?? []);
  const count = (role: Meaning['role']) => meanings.filter((meaning) => meaning.role === role).length;
  const word = known.find(({ meaning }) => meaning?.role === 'word' && meaning.isExact);

  if (needsEveryName && unknown.length > 0) return false;
  if (word && isLikeItsRows(row, known, unknown)) return false;
  if (word && known.length > 1) return true;
  // One heading could be a word of the list by chance, and so could those that are less well known.
  if (hasEqualAbove && !(known.length > 1 && unknown.length === 0 && count('word') === 1)) return false;
  if (known.length > 1 && (count('word') === 1 || (count('language') > 0 && unknown.length === 0))) return true;

  if (row.cells.length > 2 && row.text.includes(', ')) return false;
  const isExactlyNamed = meanings.some(({ isExact, role }) => isExact && role !== 'language');
  const entries = word ?? (isExactlyNamed && unknown.length === 1 ? unknown[0] : undefined);
  if (!entries) return false;
  // In "Phrase;Time flies", "Phrase" is a category that comes again, not a heading.
  const comesAgain = ({ cells, text }: Row) =>
    text !== row.text && known.some(({ index }) => cells[index] === row.cells[index]);
  return known.length > 1 || !(below.some(comesAgain) || entries.repeats);
}

/** "A naming word" heads nothing above "A doing word", nor "French" above "German". */
function isNamed({ meaning, sample, wordiness, index }: Column, row: Row): boolean {
  if (!meaning) return false;
  if (meaning.isExact && meaning.role !== 'language') return true;
  if (meaning.role === 'word' && wordiness > 2) return false;
  const others = sample.filter((cell) => cell !== row.cells[index]).slice(0, 20);
  return fractionOf(others, (cell) => meaningOf(cell)?.role === meaning.role) < 0.5;
}

/** Whether a row such as "question,answer,maple,birch" or "answer,a reply" is one of entries after all. */
function isLikeItsRows({ cells }: Row, known: Column[], unknown: Column[]): boolean {
  const columns = [...known, ...unknown];
  const names = known.filter(({ meaning }) => meaning?.role === 'word').map(({ index }) => at(cells, index));
  if (unknown.length < known.length || !names.every(mayBeEntry) || !names.some(isEverydayWord)) return false;
  if (columns.some(({ index, sample, isWorded }) => !isWorded || standsOut(at(cells, index), sample))) return false;
  const isOfWords = columns.length > 2 && columns.every(({ wordiness, repeats }) => wordiness < 1.5 && !repeats);
  return isOfWords || unknown.every(({ index, wordiness }) => wordCount(at(cells, index)) > 1 && wordiness > 1.5);
}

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
  if (worded.length === 0 || worded.some(isComingAgain)) return false;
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
