import { phrase, type Phrase } from '../../../kit/message';
import { invalidSetup } from '../../../kit/refusal';
import { HEADER_REASON, mayBeEntry, namesWordColumn } from '../headings';
import { checkPieceCount } from '../limits';
import { standsOutByCapitals, wordCount } from '../measures';
import { joined, type Candidate, type Line, type Pieces, type Row } from '../pieces';
import { checkHasMoreThanHeader } from '../tables/header';
import { hasMarker, withoutAmbiguousMarkers, withoutMarker } from './markers';
import { TITLE_REASON } from './outline';
import { looksLikeSeveral, rowsOf, withoutMarkerOrQuotes } from './rows';
import { SEPARATORS } from './separators';

export const GUESS = phrase('readAs.guess');
export const SPLIT_REMEDY = 'Set "split" to commas if each piece is an entry, or to lines if each line is one.';
const SEVERAL = phrase('skipped.several');
const MAY_BE_HEADING = phrase('doubt.heading');
const SAMPLE_SIZE = 100;

/** One entry a row. A row that looks like several entries is skipped, unless `areWhole` says that each is one. */
export function readLines(rows: Row[], areWhole: boolean): Pieces {
  const lines = rows.map(({ line, cells, category }): Candidate => ({ line, text: cells.at(-1) ?? '', category }));
  const [first, ...rest] = lines;
  if (first && rest.length > 0) Object.assign(first, verdictOnFirst(first.text, rest.slice(0, SAMPLE_SIZE)));
  const header = lines.slice(0, first?.skip ? 1 : 0);
  const candidates = withoutAmbiguousMarkers(lines.slice(header.length)).map((line) =>
    !areWhole && looksLikeSeveral(line.text) ? { ...line, skip: SEVERAL } : line,
  );
  return { candidates: [...header, ...candidates], description: [phrase('readAs.lines')] };
}

function verdictOnFirst(text: string, below: Candidate[]): Pick<Candidate, 'skip' | 'doubt'> {
  const others = below.map((line) => line.text);
  if (namesWordColumn(text) && !hasMarker(text)) {
    return mayBeEntry(text) && !standsOutByCapitals(text, others) ? { doubt: MAY_BE_HEADING } : { skip: HEADER_REASON };
  }
  const isAloneInLength = wordCount(text) > 1 && others.every((other) => wordCount(other) === 1);
  const isAloneInCapitals = others.every((other) => standsOutByCapitals(text, [other]));
  return others.length > 1 && (isAloneInCapitals || (isAloneInLength && /\p{Lu}/u.test(text)))
    ? { doubt: MAY_BE_HEADING }
    : {};
}

/** Every cell is an entry. */
export function readCells(rows: Row[], description: Phrase[]): Pieces {
  const candidates: Candidate[] = [];
  for (const { line, cells, category } of rows) {
    for (const text of cells) if (text) checkPieceCount(candidates.push({ line, text, category }));
  }
  return { candidates, description };
}

export function cutAtSpaces(row: Row): Row {
  return { ...row, cells: withoutMarker(row.text).match(/"[^"]+"(?!\S)|\S+/g) ?? [row.text] };
}

/** A list that is all on one line, perhaps after a title and a colon. */
export function readOneLine({ line, text: whole }: Line): Pieces {
  const title = /^[^,;\t":]+:(?=\s)/.exec(whole)?.[0];
  const text = whole.slice(title?.length).trim();
  const plain = withoutMarkerOrQuotes(text);
  if (plain.includes(',') && /;\p{L}/u.test(plain)) {
    const detail = `Line ${line} has both commas and semicolons. ${SPLIT_REMEDY}`;
    throw invalidSetup(phrase('list.mixedSeparators', { line }), detail);
  }
  const above = { candidates: title ? [{ line, text: title, skip: TITLE_REASON }] : [] };
  const separator = [',', '\t', ';', '|'].find((mark) => plain.includes(mark));
  if (!separator && wordCount(plain) === 2) {
    const candidates = [{ line, text, doubt: phrase('doubt.twoWords') }];
    return joined(above, { candidates, description: [phrase('readAs.lines')] });
  }
  const rows = separator
    ? rowsOf(text, separator).map((row) => ({ ...row, line }))
    : [cutAtSpaces({ line, text, cells: [] })];
  if (separator && !title) rows.forEach(checkHasMoreThanHeader);
  const description = [phrase('readAs.oneLine', { separator: SEPARATORS[separator ?? ''] ?? 'spaces' })];
  return joined(above, readCells(rows, separator || wordCount(plain) === 1 ? description : [...description, GUESS]));
}
