import { at } from '../../../kit/arrays';
import { phrase } from '../../../kit/message';
import { checkNoColumnChosen, choosesColumns } from '../tables/choice';
import { findNamedHeader } from '../tables/header';
import { readTable } from '../tables/table';
import { joined, type Grid, type Pieces, type ReadOptions, type Row } from '../pieces';
import { commonestMark, cutAtMark, labelledRows } from './marks';
import { outlineOf, type Outline } from './outline';
import { cutByPattern, LAST_RESORTS, PATTERNS } from './patterns';
import { cutAtSpaces, readCells, readLines, readOneLine } from './plain';
import { hasSeveralCells, linesOf, rowsOf, withoutMarkerOrQuotes } from './rows';
import { commonestSeparator, cutMarkdown, gridOf, isTabular } from './separators';

const SAMPLE_LINES = 1000;

/** Cuts a text into candidates for entries, as the options say or else as its shape suggests. */
export function splitText(raw: string, options: ReadOptions, isSheet = false): Pieces {
  // No-break and thin spaces come from French punctuation, and from text copied off web pages.
  const text = raw.replace(/[\xa0\u2009\u202f]/g, ' ');
  const lines = linesOf(text);
  const outline = outlineOf(lines);
  const { items, asides } = outline;
  const grid = options.split ? gridAsAsked(text, outline, options) : gridByShape(text, lines, items, options, isSheet);
  if (grid) return readGrid(grid, outline, options);

  checkNoColumnChosen(options);
  const isOneLine = items.length === 1 && !options.split && !choosesColumns(options);
  const pieces = isOneLine ? readOneLine(at(items, 0)) : readLines(items, options.split === 'lines');
  return joined({ candidates: asides }, pieces);
}

function gridAsAsked(text: string, { items, asides }: Outline, { split }: ReadOptions): Grid | undefined {
  if (split === 'lines') return undefined;
  if (split === 'commas')
    return { rows: rowsOf(text, ',;|\t'), kind: 'commas', description: [phrase('readAs.separators')] };
  const rows = [...items.map(cutAtSpaces), ...asides.map((aside) => ({ ...aside, cells: [aside.text] }))];
  return { rows: rows.sort((a, b) => a.line - b.line), kind: 'columns', description: [phrase('readAs.spaces')] };
}

/** Undefined for a plain list. */
function gridByShape(text: string, lines: Row[], items: Row[], options: ReadOptions, isSheet: boolean) {
  const markdown = cutMarkdown(lines);
  if (markdown || items.length < (choosesColumns(options) ? 1 : 2)) return markdown;
  if (isSheet) return { ...gridOf(text, ','), description: [] };
  // Excel understands a first line like "sep=;".
  const declared = /^"?sep=([,;|\t])/i.exec(text.trimStart())?.[1];
  const known = declared ? gridOf(text, declared) : cutByPattern(lines, PATTERNS);
  if (known) return known;

  const sample = items.slice(0, SAMPLE_LINES).map((row) => withoutMarkerOrQuotes(row.text));
  const separator = commonestSeparator(sample);
  const mark = commonestMark(sample, separator);
  if (mark !== undefined) return cutAtMark(lines, mark);
  const grid = separator && gridOf(text, separator);
  const isTable = grid && (choosesColumns(options) || isTabular(sample, separator) || findNamedHeader(grid) >= 0);
  return isTable ? grid : cutByPattern(lines, LAST_RESORTS, items);
}

function readGrid(grid: Grid, ofLines: Outline, options: ReadOptions): Pieces {
  // Titles found before cutting stay whole, whatever punctuation they have. Other headings can be told only from rows
  // that are cut, so the outline is made again.
  const titles = new Set(ofLines.asides.map(({ line }) => line));
  const isTitle = (row: Row) => titles.has(row.line) && hasSeveralCells(row) && row.role !== 'header';
  const { items, asides } = outlineOf(grid.rows.map((row) => (isTitle(row) ? { ...row, cells: [row.text] } : row)));
  return joined({ candidates: asides }, readItems({ ...grid, rows: items }, options));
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
