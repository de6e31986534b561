import { at } from '../../../kit/arrays';
import { phrase } from '../../../kit/message';
import { fractionOf, wordCount } from '../measures';
import type { Grid, Row } from '../pieces';
import { looksLikeSeveral, rowOf, rowsOf } from './rows';

/** In the order in which they win a tie. Commas come last, as they are the likeliest to be mere punctuation. */
export const SEPARATORS: Record<string, string> = { '\t': 'tabs', ';': 'semicolons', '|': 'bars', ',': 'commas' };

/** Makes Arabic and East Asian commas plain ones, if they are on most lines of a list that has no other separator. */
export function withPlainCommas(text: string): string {
  const sample = text.slice(0, 10_000).split('\n').filter(Boolean);
  const isDivided = fractionOf(sample, (line) => /[،、，]./.test(line) && !/[\t;|,:：=]| [-–—] /.test(line)) > 0.5;
  return isDivided ? text.replace(/[،、，]/g, ',') : text;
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

export function gridOf(text: string, separator: string): Grid {
  const description = [phrase('readAs.columns', { separator: SEPARATORS[separator] ?? separator })];
  return { rows: rowsOf(text, separator), kind: separator === ',' ? 'commas' : 'columns', description, separator };
}

/** The line under a table's header. */
function isRule(text = ''): boolean {
  return /^[-|: ]+$/.test(text) && text.includes('|') && text.includes('-');
}

/** A page with Markdown tables as their rows, among its other lines. Undefined if it has none. */
export function cutMarkdown(lines: Row[]): Grid | undefined {
  if (!lines.some(({ text }, index) => isRule(text) && lines[index - 1]?.text.includes('|'))) return undefined;
  const rows = lines.flatMap((row, index): Row | Row[] => {
    if (isRule(row.text)) return [];
    if (!row.text.includes('|')) return { ...row, role: 'prose' };
    const cells = row.text
      .replace(/^\||(?<!\\)\|$/g, '')
      .split(/(?<!\\)\|/)
      .map((cell) => cell.replaceAll('\\|', '|').trim());
    return { ...rowOf(row.line, row.text, cells), role: isRule(lines[index + 1]?.text) ? 'header' : undefined };
  });
  return { rows, kind: 'columns', description: [phrase('readAs.markdown')] };
}
