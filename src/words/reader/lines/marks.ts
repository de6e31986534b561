import { at } from '../../../kit/arrays';
import { phrase } from '../../../kit/message';
import { fractionOf, hasLetter, isCapitalised, wordCount } from '../measures';
import type { Grid, Row } from '../pieces';
import { withoutMarker } from './markers';
import { PLACEHOLDER, rowOf } from './rows';

/** What may stand between a word and its note: a dash, arrow, colon or equals sign, or a run of symbols like "@@@". */
const MARK = /[-=]{1,2}>|(?<= )[-–—]{1,3}|[-–—]{1,3}(?= )|[@#$%^*~:=|/\\+<>_]{2,9}|-{2,9}|[:=~→⇒—：]|(?<= )[/>](?= )/g;
/** How far into a line a mark is looked for. No entry is longer, even with a note in brackets. */
const MAX_WORD_LENGTH = 200;
const MAX_TITLES = 2;

/** All dashes count as one mark, as a word processor turns only some of a list's hyphens into dashes. */
const kindOf = (mark: string) => (/^[-–—]+$/.test(mark) ? '-' : mark);

/** The marks that come after a word. */
function marksIn(text: string): RegExpExecArray[] {
  const start = text.slice(0, MAX_WORD_LENGTH);
  // Markdown's ** and __ are no marks. Spaces replace them, so that indexes still fit the original text.
  const plain = start.replace(/^(\*\*|__)(.+?)\1/, '  $2  ');
  return [...plain.matchAll(MARK)].filter(({ index }) => hasLetter(plain.slice(0, index)));
}

function find(text: string, mark: string): RegExpExecArray | undefined {
  return marksIn(text).find(([found]) => kindOf(found) === mark);
}

/** The mark that most lines have between a word and a note. Undefined if `separator` divides the lines better. */
export function commonestMark(sample: string[], separator: string | undefined): string | undefined {
  const lines = sample.filter((text) => text !== PLACEHOLDER);
  const marks = lines.map((text) => marksIn(text).map(([mark]) => kindOf(mark)));
  const counts = new Map<string, number>();
  for (const mark of marks.flatMap((ofLine) => [...new Set(ofLine)])) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  const [mark, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  if (mark === undefined) return undefined;

  const first = marks.findIndex((ofLine) => ofLine.includes(mark));
  const titles = count > 1 && first <= MAX_TITLES ? lines.slice(0, first).filter(isCapitalised).length : 0;
  if (count <= (lines.length - titles) * 0.6) return undefined;
  if (separator === undefined) return mark;

  const divided = lines.filter((text) => text.includes(separator));
  if (divided.length !== count) return divided.length < count ? mark : undefined;
  const comesFirst = (text: string) =>
    (find(text, mark)?.index ?? Infinity) < text.indexOf(separator) || (separator === ',' && !/,\S/.test(text));
  // A mark such as "||" contains the separator, and wins over it.
  return mark.includes(separator) || (separator !== '\t' && fractionOf(divided, comesFirst) > 0.5) ? mark : undefined;
}

export function cutAtMark(lines: Row[], mark: string): Grid {
  const rows = lines.map((row) => {
    const text = withoutMarker(/^"(.*)"$/.exec(row.text)?.[1] ?? row.text);
    const found = find(text, mark);
    if (!found || found.index + found[0].length === text.length) return row;
    const cells = [text.slice(0, found.index), text.slice(found.index + found[0].length)].map((cell) => cell.trim());
    return rowOf(row.line, row.text, cells);
  });
  return { rows, kind: 'notes', description: [phrase('readAs.mark', { mark })] };
}

/** Lines like "Trees: oak, ash, elm", as the rows of their words. Null if most are a word with a note. */
export function labelledRows(rows: Row[]): Row[] | null {
  const piecesOf = ({ cells }: Row) => (cells.at(-1) ?? '').split(/[,;]/).map((piece) => piece.trim());
  const isLabelledList = (row: Row) => {
    const pieces = piecesOf(row);
    const isList = pieces.length > 2 && pieces.every((piece) => wordCount(piece) <= 2);
    return isList && isCapitalised(at(row.cells, 0)) && row.text.includes(':');
  };
  if (fractionOf(rows.slice(0, 100), isLabelledList) <= 0.6) return null;
  return rows.map((row) => ({ ...row, cells: piecesOf(row), category: row.cells.at(-2) }));
}
