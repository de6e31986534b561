import { checkPieceCount } from '../limits';
import type { Row } from '../pieces';
import { hasMarker, withoutMarker } from './markers';

/** A spreadsheet saves an empty row as bare separators. */
const NOT_BLANK = /[^\s,;"]/;

/** The lines that are not blank, trimmed, each as one cell. */
export function linesOf(text: string): Row[] {
  const lines: Row[] = [];
  text.split('\n').forEach((raw, index) => {
    if (NOT_BLANK.test(raw)) checkPieceCount(lines.push({ line: index + 1, text: raw.trim(), cells: [raw.trim()] }));
  });
  return lines;
}

/**
 * The rows, cut at any of the separators. A quote that is never closed is ordinary text. csv-parse cannot do that: it
 * fails or swallows the rows below, and it is some 30 times slower if rows differ in length, as under a title.
 */
export function rowsOf(text: string, separators: string): Row[] {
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
    const row = rowOf(line, whole, cells);
    if (row.cells.length > 0) checkPieceCount(rows.push(row));
    if (!end) break;
    line += whole.includes('\n') ? whole.split('\n').length : 1;
    start = cell.lastIndex;
    cells = [];
  }
  return rows;
}

export function rowOf(line: number, text: string, cells: string[]): Row {
  return { line, text, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1), width: cells.length };
}

export function hasSeveralCells({ cells }: Row): boolean {
  return cells.findIndex(Boolean) < cells.length - 1;
}

export function isBulleted(row: Row): boolean {
  return hasMarker(row.text.trimStart()) || (row.cells.length > 1 && /^\d{1,6}$/.test(row.cells[0] ?? ''));
}

export function followsGap(rows: Row[], index: number): boolean {
  return index > 0 && (rows[index]?.line ?? 0) - (rows[index - 1]?.line ?? 0) > 1;
}

/** Whether a line has separators that a phrase would not have. */
export function looksLikeSeveral(text: string): boolean {
  if (!/[,;\t]/.test(text)) return false;
  const plain = withoutMarkerOrQuotes(text);
  if (/\t|[,;]\p{L}/u.test(plain)) return true;
  const pieces = plain.split(/[,;] /);
  return pieces.length > 2 && pieces.every((piece) => /^[^\s,;]+$/.test(piece));
}

/** Replaces quoted text, so that the separators inside it are not seen. */
export const PLACEHOLDER = 'x';

/** A line without its bullet or anything in quotes, to look for separators in. */
export function withoutMarkerOrQuotes(text: string): string {
  return withoutMarker(text).replace(/"[^"]*"/g, PLACEHOLDER);
}
