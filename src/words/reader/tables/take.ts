import { phrase, type Phrase } from '../../../kit/message';
import { HEADER_REASON } from '../headings';
import { checkPieceCount } from '../limits';
import { GUESS } from '../lines/plain';
import { excerpt, hasLetter, listOf } from '../measures';
import type { Candidate, Pieces, Row } from '../pieces';
import type { Column, Table } from './columns';
import { NOTE } from './contents';
import type { Plan } from './plan';

const TOO_WIDE = phrase('skipped.tooWide');
const JOINED = phrase('doubt.joinedCells');

/** Takes the entries from one column, and perhaps their clues and categories from others. */
export function takeColumns(table: Table, plan: Plan): Pieces {
  const whole = table.rows.map((row) => takeRow(row, table, plan));
  const candidates = plan.clue === undefined ? whole : whole.map(withoutNotes);

  const uses = { entries: plan.word, clues: plan.clue, categories: plan.category };
  const parts = Object.entries(uses).flatMap(([what, index]) =>
    index === undefined ? [] : phrase('readAs.column', { what, column: nameOf(table, index) }),
  );
  if (candidates.some((each, index) => each !== whole[index])) parts.push(phrase('readAs.withoutNotes'));
  const isBlank = ({ index, firstCell }: Column) => !firstCell && !table.header?.cells[index];
  const isJoined = ({ index }: Column) => plan.clue !== undefined && index >= plan.width;
  const isUsed = ({ index }: Column) => Object.values(uses).includes(index);
  const unused = table.columns.filter((column) => !isBlank(column) && !isJoined(column) && !isUsed(column));
  return { candidates, description: [...parts, ...notUsing(table, unused), ...(plan.isGuess ? [GUESS] : [])] };
}

function takeRow(row: Row, table: Table, { word, clue, category, width }: Plan): Candidate {
  const { line, text } = row;
  if (repeatsHeader(row, table)) return { line, text, skip: HEADER_REASON };
  let { cells } = row;
  let doubt;
  const extra = cells.length - width;
  if (extra > 0 && clue !== undefined && table.separator) {
    cells = cells.toSpliced(clue, extra + 1, cells.slice(clue, clue + extra + 1).join(`${table.separator} `));
    if (table.header) doubt = JOINED;
  } else if (extra > 0 && table.separator && (word > 0 || category !== undefined || width === 1)) {
    // A stray separator may have shifted the cells, so the word or category could be the wrong one.
    return { line, text, skip: TOO_WIDE };
  }
  const entry = cells[word];
  if (!entry) return { line, text, skip: phrase('skipped.noWord') };
  return { line, text: entry, clue: cells[clue ?? -1], category: cells[category ?? -1] || row.category, doubt };
}

function withoutNotes(candidate: Candidate): Candidate {
  const text = candidate.text.replace(NOTE, '');
  return candidate.skip || text === candidate.text || !hasLetter(text) ? candidate : { ...candidate, text };
}

/** Takes every cell, with its column's heading as its category, except from a column of notes. */
export function takeCategoryColumns(table: Table, header: Row): Pieces {
  const isNotes = ({ meaning }: Column) => meaning?.isExact && ['clue', 'example', 'other'].includes(meaning.role);
  const unused = table.columns.filter(isNotes);
  const candidates: Candidate[] = [];
  for (const row of table.rows) {
    const { line, text, cells } = row;
    if (repeatsHeader(row, table)) candidates.push({ line, text, skip: HEADER_REASON });
    else if (cells.length > header.cells.length) candidates.push({ line, text, skip: TOO_WIDE });
    else {
      cells.forEach((cell, index) => {
        if (!cell || unused.some((column) => column.index === index)) return;
        checkPieceCount(candidates.push({ line, text: cell, category: header.cells[index] }));
      });
    }
  }
  return { candidates, description: [phrase('readAs.categoryColumns'), ...notUsing(table, unused)] };
}

function repeatsHeader(row: Row, { header }: Table): boolean {
  return row.role === 'header' || row.text === header?.text;
}

/** A column by its heading, or else by its number and first cell. */
function nameOf(table: Table, index: number): string {
  const heading = table.header?.cells[index];
  return heading ? `"${excerpt(heading)}"` : `${index} ("${excerpt(table.columns[index]?.firstCell ?? '')}")`;
}

function notUsing(table: Table, columns: Column[]): Phrase[] {
  const names = columns.map(({ index }) => nameOf(table, index));
  return columns.length > 0 ? [phrase('readAs.unusedColumns', listOf(names))] : [];
}
