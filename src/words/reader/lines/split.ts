import { at } from '../../../kit/arrays';
import { phrase } from '../../../kit/message';
import { checkNoColumnChosen, choosesColumns } from '../tables/choice';
import { findNamedHeader } from '../tables/header';
import { readTable } from '../tables/table';
import type { Candidate, Grid, Pieces, ReadOptions, Row } from '../types';
import { cutMarkdown } from './markdown';
import { commonestMark, cutAtMark, labelledRows } from './marks';
import { cutAtSpaces, readOneLine } from './one-line';
import { outlineOf, type Outline } from './outline';
import { cutByPattern } from './patterns';
import { readCells, readLines } from './plain';
import { hasSeveralCells, withoutMarkerOrQuotes } from './rows';
import { commonestSeparator, gridOf, isTabular } from './separators';
import type { Source } from './source';

const SAMPLE_LINES = 1000;

/** Cuts a file into candidates for entries, as the options say or else as its shape suggests. */
export function splitSource(source: Source, options: ReadOptions): Pieces {
  const outline = outlineOf(source.lines);
  const grid = options.split ? gridAsAsked(source, outline, options) : gridByShape(source, outline, options);
  if (grid) return readGrid(grid, outline, options);

  checkNoColumnChosen(options);
  const { items, asides } = outline;
  const isOneLine = items.length === 1 && !options.split && !choosesColumns(options);
  return withAsides(isOneLine ? readOneLine(at(items, 0)) : readLines(items, options.split === 'lines'), asides);
}

function gridAsAsked({ rowsAt }: Source, { items, asides }: Outline, { split }: ReadOptions): Grid | undefined {
  if (split === 'commas') {
    return { rows: rowsAt(',;|\t'), kind: 'commas', description: [phrase('readAs.separators')] };
  }
  if (split === 'lines') return undefined;
  const rows = [...items.map(cutAtSpaces), ...asides.map((aside) => ({ ...aside, cells: [aside.text] }))];
  return { rows: rows.sort((a, b) => a.line - b.line), kind: 'columns', description: [phrase('readAs.spaces')] };
}

/** Undefined for a plain list. */
function gridByShape({ lines, rowsAt, grid: declared }: Source, { items }: Outline, options: ReadOptions) {
  const markdown = cutMarkdown(lines);
  if (markdown || items.length < (choosesColumns(options) ? 1 : 2)) return markdown;
  if (declared) return declared;

  const patterned = cutByPattern(lines);
  if (patterned) return patterned;
  const sample = items.slice(0, SAMPLE_LINES).map((row) => withoutMarkerOrQuotes(row.text));
  const separator = commonestSeparator(sample);
  const mark = commonestMark(sample, separator);
  if (mark !== undefined) return cutAtMark(lines, mark);
  if (separator === undefined) return undefined;

  const grid = gridOf(rowsAt(separator), separator);
  return choosesColumns(options) || isTabular(sample, separator) || findNamedHeader(grid) >= 0 ? grid : undefined;
}

function readGrid(grid: Grid, ofLines: Outline, options: ReadOptions): Pieces {
  // Titles found before cutting stay whole, whatever punctuation they have. Other headings can be told only from rows
  // that are cut, so the outline is made again.
  const titles = new Set(ofLines.asides.map(({ line }) => line));
  const isTitle = (row: Row) => titles.has(row.line) && hasSeveralCells(row) && row.role !== 'header';
  const { items, asides } = outlineOf(grid.rows.map((row) => (isTitle(row) ? { ...row, cells: [row.text] } : row)));
  return withAsides(readItems({ ...grid, rows: items }, options), asides);
}

function readItems(grid: Grid, options: ReadOptions): Pieces {
  const { rows, kind, description } = grid;
  if (choosesColumns(options)) return readTable(grid, options);
  if (options.split) return readCells(rows, description);
  const labelled = kind === 'notes' && labelledRows(rows);
  if (labelled) return readCells(labelled, [phrase('readAs.labelledLines')]);
  const isOneColumn = rows.every(
    (row) => !row.role && !hasSeveralCells(row) && row.cells.length === rows[0]?.cells.length,
  );
  if (!isOneColumn) return readTable(grid, options);
  const list = readLines(rows, true);
  return kind === 'notes' ? { ...list, description } : list;
}

function withAsides(pieces: Pieces, asides: Candidate[]): Pieces {
  return { ...pieces, candidates: [...asides, ...pieces.candidates] };
}
