import { at } from '../../../kit/arrays';
import { phrase } from '../../../kit/message';
import { fractionOf, wordCount } from '../measures';
import type { Grid, Row } from '../types';
import { looksLikeSeveral } from './rows';

/** In the order in which they win a tie. Commas come last, as they are the likeliest to be mere punctuation. */
export const SEPARATORS: Record<string, string> = { '\t': 'tabs', ';': 'semicolons', '|': 'bars', ',': 'commas' };

/** The separator named by a first line like "sep=;", which Excel understands. */
export function declaredSeparator(text: string): string | undefined {
  return /^"?sep=([,;|\t])/i.exec(text.trimStart())?.[1];
}

/** The separator that is on the most lines. */
export function commonestSeparator(sample: string[]): string | undefined {
  const marks = Object.keys(SEPARATORS);
  const shares = marks.map((mark) => fractionOf(sample, (text) => text.includes(mark)));
  const most = Math.max(...shares);
  return most > 0 ? marks[shares.indexOf(most)] : undefined;
}

/** Whether the separator divides cells, and is not just the punctuation of a few phrases. */
export function isTabular(sample: string[], separator: string): boolean {
  const divided = sample.filter((text) => text.includes(separator));
  if (divided.length > sample.length / 2 || looksLikeSeveral(at(sample, 0))) return true;
  const hasOnlyWords = (text: string) => text.split(separator).every((piece) => wordCount(piece) === 1);
  return divided.length === sample.length / 2 && divided.every(hasOnlyWords);
}

export function gridOf(rows: Row[], separator: string): Grid {
  return {
    rows,
    kind: separator === ',' ? 'commas' : 'columns',
    description: [phrase('readAs.columns', { separator: SEPARATORS[separator] ?? separator })],
    separator,
  };
}
