import { distance } from 'fastest-levenshtein';
import { DEFAULT_LANGUAGE, foreignLetters } from '../../../kit/letters';
import { isEnglish } from '../../dictionary';
import { fractionOf, wordCount } from '../measures';
import type { Row } from '../pieces';
import type { Column, Table } from './columns';

// What a column holds, judged by its cells, and by how they compare with others in the same row.

const SAMPLE_SIZE = 40;
const MAX_CELL_LENGTH = 80;
/** Nothing, a pronunciation, a code such as B1.04, or a part of speech in short. */
const NOTATION = /^$|[ˈˌːɪʊʌɒɔɛɜʃʒ]|^\p{L}{1,2}\P{L}+\d$|^(?:(?:n|v|vt|vi|adj|adv|prep|pron|conj|num)\b[.,/& ]*)+$/u;
/** Cyrillic and Greek letters, and roughly how a transliteration writes each. */
const UNROMAN = 'абвгдежзиклмнопрстуфхцчшщыэюяієαβγδεζηθικλμνξοπρσςτυφχψω';
const ROMAN = 'abvgdezziklmnoprstufhccssyeuaieavgdezitiklmnxoprsstyfhpo';
const UNCOMPARABLE = /[^\P{Lo}\p{sc=Latin}]/u;
/** Beside a clue, brackets and slashes hold grammar, usage or a pronunciation: "to lend [sth]". */
export const NOTE = /(?<!\S)(?:\([^()]{0,80}\)|\[[^[\]]{0,80}\]|\/[^/\s][^/]{0,80}\/)(?![^\s,;])/g;

export interface TextColumn extends Column {
  /** `notation` tells how another column is spoken, spelt or used. `labels` repeat. `foreign` is another alphabet. */
  holds: 'words' | 'prose' | 'foreign' | 'labels' | 'notation';
}

export const explains = ({ holds }: TextColumn) => holds === 'prose' || holds === 'foreign';
export const mayHeadWords = ({ meaning }: Column) => !meaning || meaning.role === 'language';

const mostly = ({ sample }: Column, test: (cell: string) => boolean) =>
  fractionOf(sample, (cell) => test(cell.slice(0, MAX_CELL_LENGTH).replace(NOTE, '').trim())) > 0.5;
export const isProse = (column: Column) => column.meanWords >= 2.5 && mostly(column, (cell) => wordCount(cell) > 1);
const isForeign = (column: Column, language: string) =>
  mostly(column, (cell) => foreignLetters(cell, language).length > 0);

export function textColumnsOf({ columns, rows }: Table, language: string): TextColumn[] {
  const texts = columns.filter(({ hasText, meaning, firstCell }) => hasText || (meaning?.role === 'clue' && firstCell));
  const isNotation = (column: Column) => mostly(column, (cell) => NOTATION.test(cell));
  const original = texts.find((column) => isForeign(column, 'en') && !isNotation(column));
  const isRomanised = (column: Column) =>
    original &&
    !isForeign(column, 'en') &&
    (echoes(rows, original, column) || isLeftOver(column)) &&
    !isInEnglish(column);
  // Other scripts cannot be compared letter by letter. Beside one and its English, a third column is how it sounds.
  const isLeftOver = (column: Column) =>
    original &&
    mostly(original, (cell) => UNCOMPARABLE.test(cell)) &&
    texts.some(isInEnglish) &&
    (language === DEFAULT_LANGUAGE || isForeign(column, language)) &&
    !column.repeats &&
    !isProse(column);
  function contentsOf(column: Column): TextColumn['holds'] {
    if (!column.meaning && (isNotation(column) || isRomanised(column))) return 'notation';
    if (column.repeats) return 'labels';
    return isForeign(column, language) ? 'foreign' : isProse(column) ? 'prose' : 'words';
  }
  return texts.map((column) => ({ ...column, holds: contentsOf(column) }));
}

/** Whether just one of the columns is English, so that the others must be its translations. */
export function areTranslations(columns: Column[]): boolean {
  if (columns.some(({ sample }) => sample.length < 3)) return false;
  const [most = 0, next = 0] = columns.map(englishShare).sort((a, b) => b - a);
  return most - next > 0.5;
}

/** For rows like "sing, sang, sung, chanter": the column whose other forms follow it, and the one column besides. */
export function baseAndTranslation<Each extends Column>(columns: Each[], rows: Row[]): [Each, Each] | undefined {
  const [first, second, last] = [columns[0], columns[1], columns.at(-1)];
  if (!first || !second || !last || columns.length < 3) return undefined;
  const areForms = (base: Column, forms: Column[]) => forms.every((form) => echoes(rows, base, form, true));
  if (areForms(first, columns.slice(1, -1))) return areForms(first, [last]) ? undefined : [first, last];
  return areForms(second, columns.slice(2)) ? [second, first] : undefined;
}

export const isInEnglish = (column: Column) => englishShare(column) >= 0.75;

function englishShare({ sample }: Column): number {
  const wordsOf = (cell: string) => cell.toLowerCase().match(/\p{L}{2,}/gu) ?? [''];
  return fractionOf(sample.slice(0, SAMPLE_SIZE), (cell) => wordsOf(cell.slice(0, MAX_CELL_LENGTH)).every(isEnglish));
}

/** Whether, in most rows, two columns are spelt much alike. */
function echoes(rows: Row[], first: Column, second: Column, fromTheStart = false): boolean {
  const isAlike = ({ cells }: Row) => {
    const [a = '', b = ''] = [first, second].map(({ index }) => romanised(cells[index] ?? ''));
    return (!fromTheStart || a[0] === b[0]) && distance(a, b) < Math.max(a.length, b.length) / 2;
  };
  return fractionOf(rows.slice(0, SAMPLE_SIZE), isAlike) > 0.5;
}

function romanised(cell: string): string {
  const plain = cell.slice(0, MAX_CELL_LENGTH).toLowerCase().normalize('NFD');
  return plain.replace(/^to |\P{L}/gu, '').replace(/./g, (letter) => ROMAN[UNROMAN.indexOf(letter)] ?? letter);
}
