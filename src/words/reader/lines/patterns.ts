import { phrase, type Phrase } from '../../../kit/message';
import { fractionOf, hasLetter, isCapitalised } from '../measures';
import type { Grid, Row } from '../pieces';
import { withoutMarker } from './markers';

/** A form of line that is cut into cells by a regular expression, not at a separator. */
interface Pattern extends Pick<Grid, 'kind' | 'description'> {
  /** Undefined if the line does not have this form. */
  cut(text: string): string[] | undefined;
  /** Whether the whole list has this form, given the fraction of its lines that match, and their cells. */
  fits(share: number, cells: string[][], lines: Row[]): boolean;
}

const MAX_LINE_LENGTH = 500;
const SAMPLE_SIZE = 1000;
/** A word, its pronunciation with perhaps a part of speech, and its translation. */
const GLOSSARY_LINE = /^([^[/,;:=|]*[^\s[/,;:=|])\s+((?:\[[^\]]+\]|\/[^/]+\/)(?:\s+[a-z]{1,5}\.)*)\s+(\p{L}[^\t]*)$/u;
/** A run of spaces after a word, or one space before the next number or another script. */
const GAP = /(?<=\p{L}\S?)(?: {2,}| (?=\d{1,3}[.)] \p{L}))|(?<=\p{sc=Latin}) (?=[^\P{L}\p{sc=Latin}])/u;

const groupsOf = (pattern: RegExp) => (text: string) => pattern.exec(text)?.slice(1);

export const PATTERNS: Pattern[] = [
  {
    description: [phrase('readAs.hunspell')],
    kind: 'notes',
    cut: groupsOf(/^([^\s/,;]+)(?:\/\S+|(?=\s[a-z]{2}:))(?:\s[a-z]{2}:.*|\t.*)?$/),
    fits: (share, cells, [first]) => /^\d+$/.test(first?.text ?? '') && share >= 0.2 && cells.length > 0,
  },
  {
    description: [phrase('readAs.wordsWithCounts')],
    kind: 'notes',
    cut: groupsOf(/^(?:\d+ +)?([^\s\d,;:=]+) +(\d[\d.,%]*)(?: +\d[\d.,%]*)*$/),
    // "Apollo 11" and "Area 51" are neither in order of size nor in lower case.
    fits: (share, cells) =>
      share > 0.7 && (isDescending(cells, 1) || fractionOf(cells, ([word = '']) => isCapitalised(word)) < 0.5),
  },
  {
    description: [phrase('readAs.countsWithWords')],
    kind: 'notes',
    cut: groupsOf(/^(\d+) +([^\s\d,;:=]+)$/),
    fits: (share, cells) => share > 0.7 && cells.length > 2 && isDescending(cells, 0),
  },
  {
    description: [phrase('readAs.glossary')],
    kind: 'notes',
    cut: groupsOf(GLOSSARY_LINE),
    // With a header or more columns, it is a table like any other.
    fits: (share, _cells, lines) =>
      share > 0.6 &&
      lines.every(({ text }) => !text.includes('\t') || GLOSSARY_LINE.test(text.slice(0, MAX_LINE_LENGTH))),
  },
  {
    description: [phrase('readAs.squareBrackets')],
    kind: 'categories',
    cut: (text) => /^\[([^[\]]+)\](?: *\((?!https?:)([^()]+)\))?$/.exec(text)?.slice(1).filter(Boolean),
    fits: (share) => share > 0.6,
  },
  {
    description: [phrase('readAs.bracketedNotes')],
    kind: 'notes',
    cut: groupsOf(/^([^()[\],;:=\t|]+) [([]([^()[\]]+)[)\]]$/),
    fits: (share, cells) => share > 0.6 && cells.length > 1 && !cells.some(([word = '']) => / [-–—] /.test(word)),
  },
];

/** For lines that have no separator. These may as well be part of a phrase, so the cells are judged as at commas. */
export const LAST_RESORTS = [cutAt(GAP, phrase('readAs.spaces')), cutAt(/_/, phrase('readAs.mark', { mark: '_' }))];

function cutAt(gap: RegExp, description: Phrase): Pattern {
  const cut = (text: string) => (gap.test(text) ? text.split(gap) : undefined);
  return { description: [description], kind: 'commas', cut, fits: (share, cells) => share > 0.6 && cells.length > 1 };
}

function isDescending(rows: string[][], column: number): boolean {
  const numbers = rows.map((cells) => parseFloat(cells[column]?.replace(/[.,](?=\d{3})/g, '') ?? ''));
  return numbers.length > 1 && numbers.every((number, index) => number <= (numbers[index - 1] ?? number));
}

/** The lines cut by the first pattern that fits those of them that are `items`, if any does. */
export function cutByPattern(lines: Row[], patterns: Pattern[], items = lines): Grid | undefined {
  const sample = items.slice(0, SAMPLE_SIZE).filter(({ text }) => hasLetter(text) && !/^(?:#|\/\/)/.test(text));
  for (const pattern of patterns) {
    const cut = ({ text }: Row) => (text.length > MAX_LINE_LENGTH ? undefined : pattern.cut(withoutMarker(text)));
    const cells = sample.map(cut).filter((each) => each !== undefined);
    if (!pattern.fits(cells.length / sample.length, cells, lines)) continue;
    const rows = lines.map((row) => ({ ...row, cells: cut(row) ?? row.cells }));
    return { rows, kind: pattern.kind, description: pattern.description };
  }
  return undefined;
}
