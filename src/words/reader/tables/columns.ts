import { at, range } from '../../../kit/arrays';
import { meaningOf, type Meaning } from '../headings';
import { excerpt, hasLetter, wordCount } from '../measures';
import type { Grid, Row } from '../pieces';

export const MAX_COLUMNS = 200;
const SAMPLE_SIZE = 200;

export interface Column {
  index: number;
  meaning: Meaning | undefined;
  /** Empty if it has none. */
  firstCell: string;
  /** Its first cells that have letters. */
  sample: string[];
  /** It holds text, not numbers or nothing. */
  hasText: boolean;
  /** Its values repeat, as those of a column of categories do. */
  repeats: boolean;
  /** The mean number of words in a cell. */
  meanWords: number;
}

export interface Table extends Grid {
  /** The header row, which `rows` leaves out. */
  header: Row | undefined;
  columns: Column[];
}

export function columnsOf(rows: Row[], header?: Row): Column[] {
  const widest = rows.reduce((most, { cells }) => Math.max(most, cells.length), header?.cells.length ?? 0);
  const filled = range(Math.min(widest, MAX_COLUMNS)).map((): string[] => []);
  for (const { cells } of rows) cells.forEach((cell, index) => cell && filled[index]?.push(cell));
  return filled.map((cells, index) => {
    const first = cells.slice(0, SAMPLE_SIZE);
    const sample = first.filter(hasLetter);
    return {
      index,
      meaning: header?.cells[index] ? meaningOf(at(header.cells, index)) : undefined,
      firstCell: cells[0] ?? '',
      sample,
      hasText: sample.length > 0 && sample.length >= first.length / 2,
      repeats: cells.length > 1 && new Set(cells).size <= cells.length * 0.75,
      meanWords: sample.reduce((sum, cell) => sum + wordCount(cell), 0) / Math.max(sample.length, 1),
    };
  });
}

/** Each column's heading, or else its first cell. */
export function columnNames({ header, columns }: Table): string[] {
  return columns.map(({ index, firstCell }) => excerpt(header?.cells[index] || firstCell));
}
