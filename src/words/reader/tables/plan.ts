import type { Role } from '../headings';
import { fractionOf } from '../measures';
import type { ReadOptions, Row } from '../pieces';
import type { Choice } from './choice';
import type { Table } from './columns';
import { baseAndTranslation, explains, mayHeadWords, textColumnsOf, type TextColumn } from './contents';
import { guessWords, namedWords, PUNCTUATED_CLUE } from './word-column';

/** What is taken from which column. */
export interface Plan {
  word: number;
  clue?: number;
  category?: number;
  /** How many cells a row should have. */
  width: number;
  /** Nothing said which column has the words, and another could as well. */
  isGuess: boolean;
}

const withRole = (columns: TextColumn[], role: Role) => columns.filter(({ meaning }) => meaning?.role === role);

/** `cells` if each cell is an entry, and undefined if no reading is likelier than another. */
export function planOf(table: Table, choice: Choice, options: ReadOptions): Plan | 'cells' | undefined {
  const all = textColumnsOf(table, options.language);
  const notation = all.filter(({ holds }) => holds === 'notation');
  const texts = all.filter((column) => !notation.includes(column));
  const width = widthOf(table, texts, choice);
  const isFree = ({ index }: { index: number }) =>
    index !== choice.clue && (table.header !== undefined || index < width);
  const [columns, free] = [table.columns.filter(isFree), texts.filter(isFree)];

  const said = table.columns[choice.word ?? -1] ?? namedWords(columns, options);
  const isForced = free.length === 0 || (typeof choice.clue === 'number' && !table.header);
  const forced = isForced ? (free.find(({ repeats }) => !repeats) ?? free[0] ?? columns[0]) : undefined;
  const word = said ?? forced ?? guessWords(free, table, options, notation.length > 0);
  if (word === undefined || word === 'cells') return word;

  const others = free.filter(({ index }) => index !== word.index);
  const category = categoriesAmong(others, word.index, table);
  // A word's own kanji are a worse clue than its translation.
  const isRespelling = ({ meaning }: TextColumn) => Number(meaning?.language === 'ja' && options.language === 'ja');
  const rest = others.filter((column) => column !== category).sort((a, b) => isRespelling(a) - isRespelling(b));
  const translation = baseAndTranslation(texts, table.rows)?.find((column) => rest.includes(column));
  const clue = rest.length > 0 ? (cluesAmong(rest) ?? translation) : notation.find(({ index }) => index > word.index);
  return {
    word: word.index,
    clue: choice.clue === undefined ? clue?.index : (choice.clue ?? undefined),
    category: category?.index,
    width,
    isGuess: !said && table.kind !== 'notes' && rest.some((column) => column.holds === 'words' && mayHeadWords(column)),
  };
}

/** If most rows end with their second text, further cells are pieces of a clue that was cut at its own punctuation. */
function widthOf({ header, columns, rows, kind }: Table, [, second]: TextColumn[], choice: Choice): number {
  if (header) return header.width ?? columns.length;
  if (!second || Math.max(choice.word ?? 0, choice.clue ?? 0) > second.index) return columns.length;
  const isPair = ({ cells, text }: Row) =>
    cells.length <= second.index + 1 || (kind === 'commas' && PUNCTUATED_CLUE.test(text));
  return fractionOf(rows, isPair) > 0.5 ? second.index + 1 : columns.length;
}

function categoriesAmong(columns: TextColumn[], word: number, { kind, columns: all }: Table): TextColumn | undefined {
  if (kind === 'categories') return columns[0];
  const labels = columns.filter(({ repeats, meaning }) => repeats && !meaning);
  // If any heading is known, categories need a heading too: a column that repeats may just hold levels or ticks.
  const isPlain = labels.length === 1 && !all[word]?.repeats && !all.some(({ meaning }) => meaning?.isExact);
  return withRole(columns, 'category')[0] ?? (isPlain ? labels[0] : undefined);
}

function cluesAmong(columns: TextColumn[]): TextColumn | undefined {
  const unknown = columns.filter(({ meaning, repeats }) => !meaning && !repeats);
  const [named] = (['clue', 'language', 'example'] as const).flatMap((role) => withRole(columns, role));
  return named ?? unknown.find(explains) ?? (columns.length === 1 ? unknown[0] : undefined);
}
