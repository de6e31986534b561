import { at } from '../../../kit/arrays';
import { alphabetName, hasHan } from '../../../kit/letters/languages';
import { hasMarker } from '../lines/markers';
import { hasSeveralCells, isBulleted } from '../lines/rows';
import { fractionOf, languageFitting } from '../measures';
import type { ReadOptions } from '../pieces';
import type { Column, Table } from './columns';
import { areTranslations, baseAndTranslation, explains, isInEnglish, mayHeadWords, type TextColumn } from './contents';

/** Such as "fox,red, sly and quick": the first comma divides cells, and those with a space belong to the clue. */
export const PUNCTUATED_CLUE = /^[^,]*,(?! )[^,]*(?:, [^,]*){1,9}$/;

/** The column whose heading says that it has the words, or names the language that was chosen. */
export function namedWords(columns: Column[], { language, isLanguageChosen }: ReadOptions): Column | undefined {
  // A column of kanji may have their reading in another.
  const spelt = columns.filter(({ sample }) => fractionOf(sample, hasHan) <= 0.5);
  const chosen = spelt.find(({ meaning }) => isLanguageChosen && meaning?.language === alphabetName(language));
  const named = (chosen ? spelt : columns).filter(({ meaning }) => meaning?.role === 'word');
  return named.find(({ meaning }) => meaning?.isExact) ?? named[0] ?? chosen;
}

/** The likeliest column of words, `cells` if each cell is one, and undefined if no reading is likelier than another. */
export function guessWords(
  columns: TextColumn[],
  table: Table,
  { isLanguageChosen }: ReadOptions,
  hasNotation: boolean,
) {
  const possible = columns.filter(mayHeadWords);
  const [first] = possible;
  // With no language given, the first column is meant though it is in another alphabet. The refusal will suggest that.
  // One in Chinese characters may hold the clues, but only for English words: others may be how it sounds.
  const isMeant = ({ sample }: Column) => languageFitting(sample) !== undefined || !columns.some(isInEnglish);
  if (!isLanguageChosen && first?.holds === 'foreign' && first.meanWords < 2.5 && isMeant(first)) return first;
  if (table.header || columns.length < 2) {
    const languages = possible.filter(({ meaning, holds }) => meaning && holds !== 'foreign');
    const ofWords = possible.find((column) => column.holds === 'words' || languages.includes(column));
    return (languages.length > 1 ? languages[0] : ofWords) ?? first ?? columns[0];
  }
  if (isNumberedSideBySide(columns, table)) return 'cells';
  return baseAndTranslation(columns, table.rows)?.[0] ?? wordsByCells(columns, table, hasNotation);
}

function isNumberedSideBySide(texts: TextColumn[], { rows, columns }: Table): boolean {
  const followsNumbers = (index: number) => /^\W?\d+\W?$/.test(columns[index - 1]?.firstCell ?? '');
  const areNumbered = texts.slice(1).every(({ index, sample }) => sample.every(hasMarker) || followsNumbers(index));
  return areNumbered && texts.every(({ holds }) => holds === 'words') && fractionOf(rows, isBulleted) > 0.5;
}

function wordsByCells(
  columns: TextColumn[],
  { kind, rows }: Table,
  hasNotation: boolean,
): TextColumn | 'cells' | undefined {
  const [first, second] = [at(columns, 0), at(columns, 1)];
  // A space after each comma suggests a run of entries, or a phrase ("Easy come, easy go").
  const isSpaced = kind === 'commas' && fractionOf(rows, ({ text }) => /^[^,]*, /.test(text)) > 0.5;
  const isGlossary = () => hasNotation || (!isSpaced && areTranslations(columns));
  if (columns.length > 2) {
    const ofWords = columns.filter(({ holds }) => holds === 'words');
    if (ofWords.length === 1 || (ofWords[0] === first && (columns.some(explains) || isGlossary()))) return ofWords[0];
    return ofWords.length === columns.length ? 'cells' : undefined;
  }
  if (kind === 'categories') return first;
  for (const kept of ['labels', 'foreign']) {
    if ((first.holds === kept) !== (second.holds === kept)) return first.holds === kept ? second : first;
  }
  if (kind === 'notes') return first;
  if (second.meanWords < 1.5 && fractionOf(rows, hasSeveralCells) < 0.5) return undefined;
  if (first.meanWords >= 3.5 && second.meanWords < 1.5) return second;
  if (kind === 'columns' || fractionOf(rows, ({ text }) => PUNCTUATED_CLUE.test(text)) > 0.25) return first;
  const isExplained = first.meanWords <= (isSpaced ? 1.4 : 2.5) && second.meanWords >= first.meanWords + 0.75;
  return isExplained || isGlossary() ? first : undefined;
}
