import { phrase } from '../../../kit/message';
import type { Grid, Row } from '../types';
import { rowOf } from './rows';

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
