import { alphabetName } from '../../../kit/letters/languages';
import type { Role } from '../headings';
import { hasSeveralCells } from '../lines/rows';
import { fractionOf } from '../measures';
import type { ReadOptions, Row } from '../types';
import type { Choice } from './choice';
import { isForeign, isProse, type Column, type Table } from './columns';

/** Such as "fox,red, sly and quick": the first comma divides cells, and those with a space belong to the clue. */
const PUNCTUATED_CLUE = /^[^,]*,(?! )[^,]*(?:, [^,]*){1,9}$/;

/** What is taken from which column. */
export interface Plan {
  word: number;
  clue?: number;
  category?: number;
  /** How many cells a row should have. */
  width: number;
}

/** `cells` if each cell is an entry, and undefined if the table can be read in more than one way. */
export function planOf(table: Table, choice: Choice, options: ReadOptions): Plan | 'cells' | undefined {
  const free = table.columns.filter(({ index }) => index !== choice.clue);
  const textColumns = free.filter(({ hasText }) => hasText);
  const pair = table.header ? undefined : pairIn(table, table.columns);

  let word: Column | 'cells' | undefined;
  if (choice.word !== undefined) word = table.columns[choice.word];
  else if (table.header) word = wordsByHeading(free, options) ?? textColumns[0] ?? free[0];
  else if (textColumns.length < 2) word = textColumns[0] ?? free[0];
  else if (typeof choice.clue === 'number') word = textColumns.find(({ repeats }) => !repeats) ?? textColumns[0];
  else word = pair ? wordsOfPair(pair, table, options.language) : wordsOfMany(textColumns, options.language);
  if (word === undefined || word === 'cells') return word;

  const isInPair = pair && Math.max(word.index, choice.clue ?? 0) <= pair[1].index;
  const others = (isInPair ? pair : textColumns).filter((column) => column !== word && column.index !== choice.clue);
  const category = categoriesAmong(others, word, table);
  const rest = others.filter((column) => column !== category);
  const clue = choice.clue === undefined ? cluesAmong(rest, options.language)?.index : (choice.clue ?? undefined);
  const width = table.header?.width ?? (isInPair ? pair[1].index + 1 : table.columns.length);
  return { word: word.index, clue, category: category?.index, width };
}

const withRole = (columns: Column[], role: Role) => columns.filter(({ meaning }) => meaning?.role === role);

function wordsByHeading(columns: Column[], { language, isLanguageChosen }: ReadOptions): Column | undefined {
  const named = withRole(columns, 'word');
  const languages = withRole(columns, 'language');
  const unknown = columns.filter(({ meaning, hasText }) => !meaning && hasText);
  return (
    named.find(({ meaning }) => meaning?.isExact) ??
    named[0] ??
    languages.find(({ meaning }) => isLanguageChosen && meaning?.language === alphabetName(language)) ??
    languages.find((column) => !isForeign(column, language)) ??
    unknown.find((column) => !column.repeats && !isProse(column) && !isForeign(column, language)) ??
    languages[0] ??
    unknown[0]
  );
}

/** A table's two columns of text, if it has just two. Extra cells made by commas in a clue do not count. */
function pairIn({ rows, kind }: Table, columns: Column[]): [Column, Column] | undefined {
  const [first, second, third] = columns.filter(({ hasText }) => hasText);
  if (!first || !second) return undefined;
  const isPair = ({ cells, text }: Row) =>
    cells.length <= second.index + 1 || (kind === 'commas' && PUNCTUATED_CLUE.test(text));
  return !third || fractionOf(rows, isPair) > 0.5 ? [first, second] : undefined;
}

function wordsOfPair([first, second]: [Column, Column], table: Table, language: string): Column | 'cells' | undefined {
  const { kind, rows, columns } = table;
  if (kind === 'categories') return first;
  if (first.repeats !== second.repeats) return first.repeats ? second : first;
  if (isForeign(first, language) !== isForeign(second, language)) return isForeign(first, language) ? second : first;
  if (kind === 'notes') return first;
  if (second.meanWords < 1.5 && fractionOf(rows, hasSeveralCells) < 0.5) return undefined;
  // A numbered list, printed in two columns.
  if (first.index === 1 && second.index === 3 && !columns[0]?.isEmpty && !columns[2]?.isEmpty) return 'cells';
  if (first.meanWords >= 3.5 && second.meanWords < 1.5) return second;
  if (kind === 'columns' || fractionOf(rows, ({ text }) => PUNCTUATED_CLUE.test(text)) > 0.25) return first;

  // A space after the comma suggests a phrase ("Easy come, easy go"), so the first half must then be shorter.
  const isSpaced = fractionOf(rows, ({ text }) => /^[^,]*, /.test(text)) > 0.5;
  const isExplained = first.meanWords <= (isSpaced ? 1.4 : 2.5) && second.meanWords >= first.meanWords + 0.75;
  return isExplained ? first : undefined;
}

function wordsOfMany(columns: Column[], language: string): Column | 'cells' | undefined {
  const explaining = columns.filter((column) => isProse(column) || isForeign(column, language));
  const ofWords = columns.filter((column) => !column.repeats && !explaining.includes(column));
  if (ofWords.length === columns.length) return 'cells';
  return ofWords.length === 1 || (explaining.length > 0 && ofWords[0] === columns[0]) ? ofWords[0] : undefined;
}

function categoriesAmong(columns: Column[], word: Column, { kind, columns: all }: Table): Column | undefined {
  if (kind === 'categories') return columns[0];
  // If any heading is known, categories need a heading too: a column that repeats may just hold levels or ticks.
  if (all.some(({ meaning }) => meaning?.isExact)) return withRole(columns, 'category')[0];
  const repeating = columns.filter(({ repeats, meaning }) => repeats && !meaning);
  return withRole(columns, 'category')[0] ?? (repeating.length === 1 && !word.repeats ? repeating[0] : undefined);
}

function cluesAmong(columns: Column[], language: string): Column | undefined {
  const unknown = columns.filter(({ meaning, repeats }) => !meaning && !repeats);
  return (
    withRole(columns, 'clue')[0] ??
    withRole(columns, 'language')[0] ??
    withRole(columns, 'example')[0] ??
    unknown.find((column) => isProse(column) || isForeign(column, language)) ??
    (columns.length === 1 ? unknown[0] : undefined)
  );
}
