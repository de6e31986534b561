import { phrase } from '../../../kit/message';
import { invalidSetup } from '../../../kit/refusal';
import { checkHasMoreThanHeader } from '../tables/header';
import type { Line, Pieces, Row } from '../types';
import { withoutMarker } from './markers';
import { TITLE_REASON } from './outline';
import { readCells } from './plain';
import { rowsOf, withoutMarkerOrQuotes } from './rows';
import { SEPARATORS } from './separators';

export function cutAtSpaces(row: Row): Row {
  return { ...row, cells: withoutMarker(row.text).match(/"[^"]+"(?!\S)|\S+/g) ?? [row.text] };
}

/** A list that is all on one line, perhaps after a title and a colon. */
export function readOneLine({ line, text: whole }: Line): Pieces {
  const title = /^[^,;\t":]+:(?=\s)/.exec(whole)?.[0];
  const text = whole.slice(title?.length).trim();
  const plain = withoutMarkerOrQuotes(text);
  if (plain.includes(',') && /;\p{L}/u.test(plain)) {
    throw invalidSetup(
      phrase('list.mixedSeparators', { line }),
      `Line ${line} has both commas and semicolons. Set "split" to commas if each piece is an entry, or to lines if ` +
        'the whole line is one.',
    );
  }
  const separator = [',', '\t', ';', '|'].find((mark) => plain.includes(mark));
  const rows = separator
    ? rowsOf(text, separator).map((row) => ({ ...row, line }))
    : [cutAtSpaces({ line, text, cells: [] })];
  if (separator && !title) rows.forEach(checkHasMoreThanHeader);
  const { candidates, description } = readCells(rows, [
    phrase('readAs.oneLine', { separator: SEPARATORS[separator ?? ''] ?? 'spaces' }),
  ]);
  return { candidates: title ? [{ line, text: title, skip: TITLE_REASON }, ...candidates] : candidates, description };
}
