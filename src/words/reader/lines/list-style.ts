import { fractionOf, hasLetter, isAllCapitals, isCapitalised, wordCount } from '../measures';
import type { Row } from '../pieces';
import { withoutMarker } from './markers';
import { followsGap, hasSeveralCells, isBulleted } from './rows';
import * as titles from './titles';

export type ListStyle = ReturnType<typeof listStyleOf>;
type Capitals = Record<'lowerCase' | 'allCapitals', boolean>;

export function hasUnusualCapitals(text: string, list: Capitals): boolean {
  return (list.lowerCase && isCapitalised(text)) || (!list.allCapitals && isAllCapitals(text) && text.length > 4);
}

/** A title known by its capitals alone. A line with punctuation is none, as it may be a word and its clue. */
export function isTitleByCapitals(text: string, list: Capitals): boolean {
  return hasUnusualCapitals(text, list) && !/[^\p{L}\p{M}\d '’&-]| -|- /u.test(text);
}

/** How most entries of a list are written. Headings are found by how they differ from this. */
export function listStyleOf(all: Row[]) {
  const rows = all.filter(({ text }) => hasLetter(text));
  const textOf = ({ cells }: Row) => withoutMarker(cells.find(hasLetter) ?? '');
  const isNumbered = (text: string) => titles.namesCoursePart(text) || titles.nameBeforeNumber(text) !== undefined;
  const isPlainlyAside = (text: string) =>
    titles.isComment(text) || titles.isMarkdownHeading(text) || titles.endsInColon(text) || isNumbered(text);
  const doubleSpaced = fractionOf([...all.keys()].slice(1), (index) => followsGap(all, index)) > 0.7;

  // A line that opens a block may be a heading, so it is no evidence of what the entries are like.
  const asides = rows.map((row) => isPlainlyAside(textOf(row)));
  const opens = (index: number) => index === 0 || (!doubleSpaced && followsGap(rows, index));
  const body = rows.filter((_row, index) => !asides[index]);
  const openers = rows.filter((_row, index) => opens(index));
  const inner = rows
    .filter((row, index) => !asides[index] && !opens(index) && !(asides[index - 1] && wordCount(textOf(row)) > 1))
    .map(textOf);
  // Nor is a sentence, if there are few.
  const texts = fractionOf(inner, titles.isSentence) < 1 / 3 ? inner.filter((text) => !titles.isSentence(text)) : inner;

  const capitals = {
    lowerCase: texts.length > 1 && fractionOf(texts, isCapitalised) <= 0.1,
    allCapitals: fractionOf(texts, isAllCapitals) > 0.1,
  };
  const isFramed = (row: Row) => titles.isFramed(textOf(row));
  const headsBlock = (row: Row) => !hasSeveralCells(row) && isTitleByCapitals(textOf(row), capitals);
  return {
    ...capitals,
    tabular: fractionOf(body, hasSeveralCells) > 0.5,
    bulleted: body.filter(isBulleted).length > 1 && fractionOf(body, isBulleted) >= 0.5,
    singleWords: fractionOf(texts, (text) => !/[\s,;:=|]/.test(text)) >= 0.8,
    numbered: fractionOf(rows.map(textOf), isNumbered) > 0.5,
    framedHeadings: body.slice(0, 1).some(isFramed) && fractionOf(body, isFramed) <= 0.5,
    doubleSpaced,
    /** Blank lines divide the list into blocks, and each starts with a line that has unusual capitals. */
    headedBlocks: openers.length > 1 && openers.every(headsBlock),
    /** The "Spring" of each heading like "Spring 2" so far. */
    numberedNames: new Set<string>(),
  };
}
