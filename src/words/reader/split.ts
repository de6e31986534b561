import { at } from '../../games/arrays';
import { invalidSetup, Refusal } from '../../refusal';
import { excerpt } from './excerpt';
import { looksLikeSeveral, readAtSpaces, readCells, readLines } from './plain';
import { withoutMarkerOrQuotes, linesOf, rowsOf, fractionOf, wordCount } from './rows';
import { readChosenColumns, readNamedTable, readUnnamedTable } from './table';
import { takeTitles, TITLE_REASON } from './titles';
import type { SplitText, Layout, Line } from './types';

const SEPARATORS: Record<string, string> = { '\t': 'tabs', ';': 'semicolons', '|': 'bars', ',': 'commas' };
const SAMPLE_LINES = 1000;

/** Cuts a text file into pieces, as `split` says or else as its shape shows. */
export function splitText(text: string, layout: Layout): SplitText {
  const { titles, body } = takeTitles(linesOf(text));
  const pieces = splitBody(text, body, layout);
  return { ...pieces, candidates: [...titles, ...pieces.candidates] };
}

function splitBody(text: string, body: Line[], { split, column, clueColumn }: Layout): SplitText {
  if (split === 'lines' || body.length === 0) return readLines(body, true);
  if (split === 'whitespace') return readAtSpaces(body);
  const afterLine = at(body, 0).line - 1;
  if (split === 'commas') return readCells(rowsOf(text, ',;|\t', afterLine), 'commas and other separators');
  if (body.length === 1) return readOneLine(at(body, 0));

  const sample = body.slice(0, SAMPLE_LINES).map((line) => ({ ...line, text: withoutMarkerOrQuotes(line.text) }));
  const declared = /^\s*"?sep=([,;|\t])/i.exec(text)?.[1];
  const separator = declared ?? commonestSeparator(sample);
  if (separator === undefined) return readPhrases(body, sample);

  const rows = rowsOf(text, separator, afterLine);
  if ((column ?? clueColumn) !== undefined) return readChosenColumns(rows, column ?? '0', clueColumn);
  const named = readNamedTable(rows);
  if (!named && !declared && !isTabular(sample, separator)) return readPhrases(body, sample);
  const table = named ?? readUnnamedTable(rows);
  if (table) return { ...table, description: `columns split at ${SEPARATORS[separator]}, ${table.description}` };

  const example = rows.find(({ cells }) => cells.length > 1) ?? at(body, 0);
  throw new Refusal(
    'invalid-setup',
    `Line ${example.line} has ${SEPARATORS[separator]} that can be read in more than one way, so put each entry on its own ` +
      'line (in quotes if it has punctuation), or head the column of entries with Word.',
    {
      extras: { columns: rows[0]?.cells.map(excerpt) },
      detail:
        `Line ${example.line} ("${excerpt(example.text)}") has ${SEPARATORS[separator]}, and the file can be read in more ` +
        'than one way. Set "split" to commas if each piece is an entry, or to lines if each line is one. If it is a ' +
        'table, add a header row that names one column "word", and perhaps another "category".',
    },
  );
}

function readOneLine({ line, text: whole }: Line): SplitText {
  const title = /^[^,;\t":]+:(?=\s)/.exec(whole)?.[0];
  const text = whole.slice(title?.length).trim();
  const plain = withoutMarkerOrQuotes(text);
  if (plain.includes(',') && /;\p{L}/u.test(plain)) {
    throw invalidSetup(
      `Line ${line} has both commas and semicolons, so put each entry on its own line (in quotes if it has punctuation).`,
      `Line ${line} has both commas and semicolons. Set "split" to commas if each piece is an entry, or to lines if ` +
        'the whole line is one.',
    );
  }
  const separator = [',', '\t', ';', '|'].find((mark) => plain.includes(mark));
  const { candidates, description } = separator
    ? readCells(
        rowsOf(text, separator, 0).map((row) => ({ ...row, line })),
        SEPARATORS[separator] ?? separator,
      )
    : readAtSpaces([{ line, text }]);
  const titles = title ? [{ line, text: title, skip: TITLE_REASON }] : [];
  return { candidates: [...titles, ...candidates], description: `one line, ${description}` };
}

/** The one on the most lines. Commas lose a tie, as they are the likeliest to be mere punctuation. */
function commonestSeparator(sample: Line[]): string | undefined {
  const marks = Object.keys(SEPARATORS);
  const shares = marks.map((mark) => fractionOf(sample, ({ text }) => text.includes(mark)));
  const most = Math.max(...shares);
  return most > 0 ? marks[shares.indexOf(most)] : undefined;
}

function isTabular(sample: Line[], separator: string): boolean {
  const divided = sample.filter(({ text }) => text.includes(separator));
  if (divided.length > sample.length / 2 || looksLikeSeveral(at(sample, 0).text)) return true;
  const hasOnlyWords = ({ text }: Line) => text.split(separator).every((piece) => wordCount(piece) === 1);
  return divided.length === sample.length / 2 && divided.every(hasOnlyWords);
}

function readPhrases(body: Line[], sample: Line[]): SplitText {
  const glossed = sample.filter(({ text }) => /\p{L}(?: [-–—=] |: |=)\S/u.test(text));
  if (glossed.length <= sample.length * 0.6) return readLines(body, false);
  const { line, text } = at(glossed, 0);
  throw invalidSetup(
    `Line ${line} and most others look like a word with a note beside it, so remove the notes.`,
    `Line ${line} ("${excerpt(text)}") and most others look like a word with a note beside it. Remove the notes, or ` +
      'set "split" to lines if each whole line is an entry.',
  );
}
