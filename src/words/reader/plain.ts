import { roleOf } from './headers';
import { checkPieceCount } from './limits';
import { withoutMarker, withoutWeakMarkers } from './markers';
import { withoutMarkerOrQuotes } from './rows';
import { HEADER_REASON, isHeading, TITLE_REASON } from './titles';
import type { Candidate, SplitText, Line, Row } from './types';

const SEVERAL = 'Seems to hold several entries. Give each a line of its own.';

/** Whether a line has separators that a phrase would not have. */
export function looksLikeSeveral(text: string): boolean {
  return /[,;\t]/.test(text) && /\t|[,;]\p{L}|^[^\s,;]+(?:[,;] [^\s,;]+){2,}$/u.test(withoutMarkerOrQuotes(text));
}

/** One entry a line. Unless the user asked for that, a line that looks like several is reported instead. */
export function readLines(lines: Line[], wasAsked: boolean): SplitText {
  const hasHeader = lines.length > 1 && roleOf(lines[0]?.text ?? '') === 'word';
  const header = lines.slice(0, hasHeader ? 1 : 0).map((line) => ({ ...line, skip: HEADER_REASON }));
  const candidates = withoutWeakMarkers(lines.slice(header.length)).map((line): Candidate => {
    if (isHeading(line.text)) return { ...line, skip: TITLE_REASON };
    return !wasAsked && looksLikeSeveral(line.text) ? { ...line, skip: SEVERAL } : line;
  });
  return { candidates: [...header, ...candidates], description: 'one entry a line' };
}

export function readAtSpaces(lines: Line[]): SplitText {
  const rows = lines.map((line) => ({
    ...line,
    cells: withoutMarker(line.text).match(/"[^"]+"(?!\S)|\S+/g) ?? [line.text],
  }));
  return readCells(rows, 'spaces');
}

/** Every cell is an entry. */
export function readCells(rows: Row[], separatorName: string): SplitText {
  const candidates: Candidate[] = [];
  for (const { line, text, cells } of rows) {
    if (rows.length > 1 && isHeading(text)) candidates.push({ line, text, skip: TITLE_REASON });
    else for (const cell of cells) if (cell) checkPieceCount(candidates.push({ line, text: cell }));
  }
  return { candidates, description: `split at ${separatorName}` };
}
