import { at } from '../../../kit/arrays';
import { checkPieceCount } from '../limits';
import type { Grid, Row } from '../types';
import { linesOf, rowOf, rowsOf } from './rows';
import { declaredSeparator, gridOf } from './separators';

/** A text or a sheet, both as whole lines and as rows of cells. */
export interface Source {
  lines: Row[];
  /** Cuts at any of the separators. A sheet has its cells already, and gives those. */
  rowsAt: (separators: string) => Row[];
  /** Set if the file itself says where its columns are. */
  grid?: Grid;
}

/** No-break and thin spaces come from French punctuation, and from text copied off web pages. */
const withPlainSpaces = (text: string) => text.replace(/[\xa0\u2009\u202f]/g, ' ');

/** In a whole line, quotes keep a cell's own punctuation from being taken for a separator. */
const quoted = (cell: string) => (/[",;|\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

export function textSource(raw: string): Source {
  const text = withPlainSpaces(raw);
  const separator = declaredSeparator(text);
  return {
    lines: linesOf(text.split('\n')),
    rowsAt: (separators) => rowsOf(text, separators),
    grid: separator ? gridOf(rowsOf(text, separator), separator) : undefined,
  };
}

export function sheetSource(sheet: string[][]): Source {
  const texts = sheet.map((cells) => withPlainSpaces(cells.map(quoted).join()));
  const lines = linesOf(texts);
  const rows = sheet.flatMap((cells, index) => {
    const trimmed = cells.map((cell) => withPlainSpaces(cell).trim());
    return trimmed.some(Boolean) ? rowOf(index + 1, at(texts, index), trimmed) : [];
  });
  checkPieceCount(rows.length);
  const hasColumns = sheet.some((cells) => cells.length > 1);
  // Its columns are judged as those of its CSV would be, so that both read alike.
  const grid = hasColumns ? { ...gridOf(rows, ','), description: [] } : undefined;
  return { lines, rowsAt: () => rows, grid };
}
