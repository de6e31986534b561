import { phrase } from '../../../kit/message';
import { hasLetter, wordCount } from '../measures';
import type { Candidate, Row } from '../pieces';
import { hasUnusualCapitals, isTitleByCapitals, listStyleOf, type ListStyle } from './list-style';
import { hasMarker } from './markers';
import { followsGap, hasSeveralCells, isBulleted, withoutMarkerOrQuotes } from './rows';
import * as titles from './titles';

export const TITLE_REASON = phrase('skipped.title');
export const NOTE_REASON = phrase('skipped.note');
const SAMPLE_SIZE = 1000;
/** How many lines to look ahead, since several headings may stand above the next bullet. */
const MAX_STACKED = 3;

export interface Outline {
  /** The rows that hold the entries. */
  items: Row[];
  /** Titles, headings and notes. */
  asides: Candidate[];
}

/** A line that may be a heading, with its surroundings. */
interface Place extends Record<'isAfterHeading' | 'isAfterGap' | 'isBeforeGap', boolean> {
  text: string;
  /** No entry has come before it. */
  isAtTop: boolean;
  below: Row[];
}

/** Any one of these makes a line a heading. */
const SIGNS: Record<string, (place: Place, list: ListStyle) => boolean> = {
  marked: ({ text }, list) =>
    titles.isMarkdownHeading(text) || titles.endsInColon(text) || (list.framedHeadings && titles.isFramed(text)),
  underlined: ({ isAtTop, isAfterGap, below }) =>
    (isAtTop || isAfterGap) && /^(?:={3,}|-{3,})$/.test(below[0]?.text ?? ''),
  numbered: ({ text, isAtTop, isAfterGap, below }, list) => {
    if (list.numbered || below.length === 0 || (list.bulleted && hasMarker(text))) return false;
    const name = titles.nameBeforeNumber(text);
    if (name === undefined || titles.namesCoursePart(text)) return titles.namesCoursePart(text);
    return list.numberedNames.has(name) || ((isAtTop || isAfterGap) && (list.singleWords || list.lowerCase));
  },
  aboveBullets: ({ text, isAtTop, isAfterHeading, isAfterGap, below }, list) => {
    const next = list.bulleted && !hasMarker(text) ? below.find(isBulleted) : undefined;
    if (!next) return false;
    return isAtTop || isAfterHeading || isAfterGap || /^\W?1\D/.test(next.text) || hasUnusualCapitals(text, list);
  },
  aboveSingleWords: ({ text, isAtTop, isAfterHeading, isAfterGap, isBeforeGap, below }, list) => {
    if (!(isAtTop || isAfterHeading || isAfterGap) || !list.singleWords || below.length < 2) return false;
    if (wordCount(text) === 1 || hasMarker(text) || (list.tabular && !isAtTop)) return false;
    if (titles.mentionsWordList(text)) return isAtTop || hasUnusualCapitals(text, list);
    if (titles.isSentence(text)) return true;
    return list.lowerCase && isAtTop && !isAfterHeading && titles.isWrittenAsTitle(text, isBeforeGap);
  },
  aboveSentence: ({ text, isAtTop, below: [next, ...rest] }, list) =>
    isAtTop && list.singleWords && rest.length > 1 && /^\p{Lu}/u.test(text) && titles.isSentence(next?.text ?? ''),
  headsBlock: ({ text, isAtTop, isAfterGap, below }, list) =>
    list.headedBlocks && (isAtTop || isAfterGap) && below.length > 0 && isTitleByCapitals(text, list),
  namesList: ({ text, isAtTop }, list) =>
    isAtTop && wordCount(text) > 1 && titles.mentionsWordList(text) && isTitleByCapitals(text, list),
};

/** Separates titles, headings and notes from entries. If headings divide the list, they become its categories. */
export function outlineOf(rows: Row[]): Outline {
  const list = listStyleOf(rows.slice(0, SAMPLE_SIZE));
  const items: Row[] = [];
  /** For each item: the last heading above it, and the last that Markdown marks as one. */
  const above: { any?: string; marked?: string }[] = [];
  const asides: Candidate[] = [];
  let headings: (typeof above)[number] = {};
  let isAfterHeading = false;

  rows.forEach((row, index) => {
    const { line, text } = row;
    if (!hasLetter(text)) {
      asides.push({ line, text });
      return;
    }
    const place = {
      text: loneText(row) ?? text,
      isAtTop: items.length === 0,
      isAfterHeading,
      isAfterGap: !list.doubleSpaced && followsGap(rows, index),
      isBeforeGap: !list.doubleSpaced && followsGap(rows, index + 1),
      below: rows.slice(index + 1, index + 1 + MAX_STACKED),
    };
    const kind = kindOf(row, place, list);
    if (kind === 'item') {
      items.push(row);
      above.push(headings);
    } else asides.push({ line, text, skip: kind === 'heading' ? TITLE_REASON : NOTE_REASON });
    if (kind !== 'note') isAfterHeading = kind === 'heading';
    if (kind !== 'heading') return;
    const any = titles.headingText(place.text);
    headings = { any, marked: titles.isMarkdownHeading(place.text) ? any : headings.marked };
    list.numberedNames.add(titles.nameBeforeNumber(place.text) ?? '');
  });

  // If the marked headings alone divide the list as finely, the others only describe their parts.
  const partsBy = (kind: 'any' | 'marked') => new Set(above.map((each) => each[kind])).size;
  const kind = partsBy('marked') < partsBy('any') ? 'any' : 'marked';
  if (partsBy(kind) < 2) return { items, asides };
  return { items: items.map((item, index) => ({ ...item, category: above[index]?.[kind] })), asides };
}

function kindOf(row: Row, place: Place, list: ListStyle): 'item' | 'heading' | 'note' {
  const { text, isAtTop } = place;
  if (isAtTop && (titles.isComment(text) || /^"?sep=.?"?$/i.test(row.text.trim()))) return 'note';
  if (loneText(row) === undefined) return isAtTop && titles.isMarkdownHeading(text) ? 'heading' : 'item';
  if (titles.isComment(text)) return 'note';
  if (Object.values(SIGNS).some((sign) => sign(place, list))) return titles.isSentence(text) ? 'note' : 'heading';
  return row.role === 'prose' || (list.bulleted && !hasMarker(text) && titles.isSentence(text)) ? 'note' : 'item';
}

/** The text of a row with one cell. Undefined if it has several, or looks like a table's row that is not cut yet. */
function loneText(row: Row): string | undefined {
  const text = row.cells.at(-1) ?? '';
  if (hasSeveralCells(row)) return undefined;
  return /[,;\t|]/.test(text) && /[,;\t|][^\s,;]/.test(withoutMarkerOrQuotes(text)) ? undefined : text;
}
