import { phrase, type Phrase } from '../../../kit/message';
import { HEADER_REASON, mayBeEntry, namesWordColumn } from '../headings';
import { checkPieceCount } from '../limits';
import { standsOutByCapitals, wordCount } from '../measures';
import type { Candidate, Pieces, Row } from '../types';
import { hasMarker, withoutAmbiguousMarkers } from './markers';
import { looksLikeSeveral } from './rows';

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
