import { checkPieceCount } from './limits';
import { withoutMarker } from './markers';
import type { Line, Row } from './types';

/** A spreadsheet saves an empty row as bare separators. */
const NOT_BLANK = /[^\s,;"]/;

/** The lines that are not blank, trimmed. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  text.split('\n').forEach((line, index) => {
    if (NOT_BLANK.test(line)) checkPieceCount(lines.push({ line: index + 1, text: line.trim() }));
  });
  return lines;
}

/** The rows after a given line, cut at any of the separators. A quote that is never closed is ordinary text. */
export function rowsOf(text: string, separators: string, afterLine: number): Row[] {
  const cell = new RegExp(`(?: *"([^"]*(?:""[^"]*)*)" *|([^${separators}\\n]*))([${separators}\\n]|$)`, 'y');
  const rows: Row[] = [];
  let [line, start] = [1, 0];
  let cells: string[] = [];
  for (let match = cell.exec(text); match; match = cell.exec(text)) {
    const [, quoted, plain = '', end] = match;
    if (match[0] === '\n' && cells.length === 0) {
      [line, start] = [line + 1, cell.lastIndex];
      continue;
    }
    cells.push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (end && end !== '\n') continue;

    const whole = text.slice(start, cell.lastIndex - (end ? 1 : 0));
    while (cells.at(-1) === '') cells.pop();
    if (cells.length > 0 && line > afterLine) rows.push({ line, text: whole, cells });
    if (!end) break;
    line += whole.includes('\n') ? whole.split('\n').length : 1;
    start = cell.lastIndex;
    cells = [];
  }
  return rows;
}

/** A line without its bullet or anything in quotes, to look for separators in. */
export function withoutMarkerOrQuotes(text: string): string {
  return withoutMarker(text).replace(/"[^"]*"/g, 'x');
}

export function wordCount(text: string): number {
  return text.trim().split(/\s+/).length;
}

export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** The part of the items that pass a test, from 0 to 1. */
export function fractionOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(items.length, 1);
}
