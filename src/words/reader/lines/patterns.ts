import { phrase } from '../../../kit/message';
import { fractionOf, hasLetter, isCapitalised } from '../measures';
import type { Grid, Row } from '../types';
import { withoutMarker } from './markers';

/** A form of line that is cut into cells by a regular expression, not at a separator. */
interface Pattern extends Pick<Grid, 'kind' | 'description'> {
  /** Undefined if the line does not have this form. */
  cut(text: string): string[] | undefined;
  /** Whether the whole list has this form, given the fraction of its lines that match and their cells. */
  fits(share: number, cells: string[][], firstLine: string): boolean;
}

const MAX_LINE_LENGTH = 500;
const SAMPLE_SIZE = 1000;

const groupsOf = (pattern: RegExp) => (text: string) => pattern.exec(text)?.slice(1);

const PATTERNS: Pattern[] = [
  {
    description: [phrase('readAs.hunspell')],
    kind: 'notes',
    cut: groupsOf(/^([^\s/,;]+)(?:\/\S+|(?=\s[a-z]{2}:))(?:\s[a-z]{2}:.*|\t.*)?$/),
    fits: (share, cells, firstLine) => /^\d+$/.test(firstLine) && share >= 0.2 && cells.length > 0,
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

function isDescending(rows: string[][], column: number): boolean {
  const numbers = rows.map((cells) => parseFloat(cells[column]?.replace(/[.,](?=\d{3})/g, '') ?? ''));
  return numbers.length > 1 && numbers.every((number, index) => number <= (numbers[index - 1] ?? number));
}

/** The lines cut by the first pattern that fits them, if any does. */
export function cutByPattern(lines: Row[]): Grid | undefined {
  const sample = lines.slice(0, SAMPLE_SIZE).filter(({ text }) => hasLetter(text) && !/^(?:#|\/\/)/.test(text));
  for (const pattern of PATTERNS) {
    const cut = ({ text }: Row) => (text.length > MAX_LINE_LENGTH ? undefined : pattern.cut(withoutMarker(text)));
    const cells = sample.map(cut).filter((each) => each !== undefined);
    if (!pattern.fits(cells.length / sample.length, cells, lines[0]?.text ?? '')) continue;
    const rows = lines.map((row) => ({ ...row, cells: cut(row) ?? row.cells }));
    return { rows, kind: pattern.kind, description: pattern.description };
  }
  return undefined;
}
