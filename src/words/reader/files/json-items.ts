import { phrase, type Phrase } from '../../../kit/message';
import { meaningOf, namesWordColumn } from '../headings';
import { checkPieceCount } from '../limits';
import { NOTE_REASON } from '../lines/outline';
import { rowOf } from '../lines/rows';
import { hasLetter } from '../measures';
import { checkNoColumnChosen } from '../tables/choice';
import { readTable } from '../tables/table';
import type { Candidate, Grid, Pieces, ReadOptions, Row } from '../pieces';

type Fields = [name: string, value: unknown][];

/** What a walk through the JSON finds, each numbered by its position. */
interface Found {
  strings: Candidate[];
  /** Arrays within an array, and an object's names with their values. */
  rows: Row[];
  /** Objects that each describe one entry. */
  records: { line: number; fields: Fields; category?: string }[];
  /** How to judge the cells of `rows`. Arrays under numeric keys may be plain runs of entries, hence `commas`. */
  kind: Grid['kind'];
  count: number;
}

const MAX_DEPTH = 5;
/** Bounds the width of the table, as every record gets a cell for every field name. */
const MAX_FIELDS = 30;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
const holdsWord = (fields: Fields) =>
  fields.some(([name, value]) => typeof value === 'string' && namesWordColumn(name));
const isRecord = (fields: Fields) =>
  holdsWord(fields) || (fields.length > 0 && !fields.some(([, value]) => isNested(value)));

/** Strings are entries, objects are the rows of a table, and the names of several lists are their categories. */
export function splitJson(value: unknown, options: ReadOptions): Pieces {
  const kind = Array.isArray(value) ? 'columns' : 'commas';
  const found: Found = { strings: [], rows: [], records: [], kind, count: 0 };
  walk(value, undefined, 0, found);

  const description = [Array.isArray(value) ? phrase('readAs.jsonArray') : phrase('readAs.jsonObject')];
  const tables = [
    ...(found.records.length > 0 ? [readRecords(found.records, description, options)] : []),
    ...(found.rows.length > 0 ? [readTable({ rows: found.rows, kind: found.kind, description }, options)] : []),
  ];
  if (tables.length === 0) checkNoColumnChosen(options);
  return { description, ...tables[0], candidates: [...found.strings, ...tables.flatMap((each) => each.candidates)] };
}

function walk(value: unknown, category: string | undefined, depth: number, found: Found): void {
  if (!isNested(value) || depth > MAX_DEPTH) addString(value, category, found);
  else if (Array.isArray(value)) for (const item of value) walkItem(item, category, depth + 1, found);
  else walkObject(Object.entries(value), category, depth + 1, found);
}

function walkItem(item: unknown, category: string | undefined, depth: number, found: Found): void {
  if (Array.isArray(item) && !item.some(isNested)) addRow(item, category, found);
  else if (isNested(item) && !Array.isArray(item) && isRecord(Object.entries(item))) {
    found.records.push({ line: nextLine(found), fields: Object.entries(item), category });
  } else walk(item, category, depth, found);
}

function walkObject(fields: Fields, category: string | undefined, depth: number, found: Found): void {
  if (!fields.some(([name]) => hasLetter(name))) {
    for (const [, value] of fields) walkItem(value, category, depth, found);
    return;
  }
  const nested = fields.filter(([, value]) => isNested(value));
  if (nested.length === 0 && holdsWord(fields) && fields.every(([name]) => meaningOf(name))) {
    found.records.push({ line: nextLine(found), fields, category });
    return;
  }
  if (nested.length === 0) {
    found.kind = 'notes';
    for (const field of fields) addRow(field, category, found);
    return;
  }

  const label = fields.find(([name, value]) => typeof value === 'string' && namesGroup(name, depth));
  const hasWordsField = nested.some(([name]) => /^(?:words|entries)$/i.test(name));
  const isKeyedByEntry = nested.length > 1 && nested.every(([, value]) => describesEntry(value as object));
  for (const field of fields) {
    const [name, value] = field;
    if (field === label) continue;
    if (!isNested(value) || (hasWordsField && !isKeyedByEntry && !namesWordColumn(name))) {
      found.strings.push({ line: nextLine(found), text: `${name}: ${cellOf(value)}`, skip: NOTE_REASON });
    } else if (isKeyedByEntry) {
      const own = Object.entries(value);
      found.records.push({ line: nextLine(found), fields: holdsWord(own) ? own : [['', name], ...own], category });
    } else walk(value, label ? cellOf(label[1]) : nested.length > 1 && !hasWordsField ? name : category, depth, found);
  }
}

/** Whether a field gives the category of the entries beside it. A top-level "name" is only the title of the list. */
function namesGroup(name: string, depth: number): boolean {
  return meaningOf(name)?.role === 'category' || (depth > 1 && /^(?:name|title)$/i.test(name));
}

/** True of the inner object in {"owl": {"clue": "hoots"}}, but not of that in {"birds": {"owl": "hoots"}}. */
function describesEntry(value: object): boolean {
  const fields = Object.entries(value).slice(0, MAX_FIELDS);
  return !Array.isArray(value) && isRecord(fields) && fields.some(([name]) => meaningOf(name)?.isExact);
}

function nextLine(found: Found): number {
  checkPieceCount(found.strings.length + found.rows.length + found.records.length);
  return ++found.count;
}

function addString(value: unknown, category: string | undefined, found: Found): void {
  const line = nextLine(found);
  if (typeof value !== 'string')
    found.strings.push({ line, text: cellOf(value) || 'null', skip: phrase('skipped.notText') });
  else if (value.trim() !== '') found.strings.push({ line, text: value, category });
}

function addRow(values: unknown[], category: string | undefined, found: Found): void {
  const cells = values.map(cellOf);
  const row = rowOf(nextLine(found), cells.join(), cells);
  if (row.cells.length > 0) found.rows.push({ ...row, category });
}

function cellOf(value: unknown): string {
  if (Array.isArray(value)) return value.some(isNested) ? '[…]' : value.join(', ');
  if (isNested(value)) return '{…}';
  return typeof value === 'string' ? value.trim() : value === null ? '' : JSON.stringify(value);
}

/** Reads objects as a table. Its header is made of their field names, and has line 0 so that it is not reported. */
function readRecords(records: Found['records'], description: Phrase[], options: ReadOptions): Pieces {
  const indexes = new Map<string, number>();
  const rows = records.map(({ line, fields, category }) => {
    const cells = Array<string>(indexes.size).fill('');
    for (const [name, value] of fields) {
      if (indexes.size < MAX_FIELDS && !indexes.has(name)) indexes.set(name, indexes.size);
      const index = indexes.get(name);
      if (index !== undefined) cells[index] = typeof value === 'boolean' ? '' : cellOf(value);
    }
    return { ...rowOf(line, cells.filter(Boolean).join(', ') || '{…}', cells), category };
  });
  const header: Row = { ...rowOf(0, '', [...indexes.keys()]), role: 'header' };
  const pieces = readTable({ rows: [header, ...rows], kind: 'notes', description }, options);
  return { ...pieces, candidates: pieces.candidates.filter(({ line }) => line !== header.line) };
}
