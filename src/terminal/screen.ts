import { COLUMNS, flow, widthOf } from '../kit/columns';
import type { Message } from '../kit/message';
import { say } from '../text/say';

/** Lines that belong together. */
export type Block = string[];

/**
 * What a terminal acts on rather than shows. The joiners stay, because names and emoji need them. So do the two marks
 * of direction, which drawings need, and which can do no more to a line than a letter can.
 */
const UNPRINTABLE = /(?![\u200e\u200f])[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
/** A message has these around a name that runs the other way. Many terminals would draw them as boxes. */
const ISOLATES = /[\u2068\u2069]/g;

export function printable(text: string): string {
  return text.replace(ISOLATES, '').replace(UNPRINTABLE, '\ufffd');
}

/** Wrapped prose. Its first line starts with `lead`, and the others line up under the text. */
export function paragraph(text: Message, lead = ''): Block {
  return flow(printable(say(text)).split(' '), { lead });
}

export function heading(title: Message): Block {
  const lines = paragraph(title);
  return [...lines, '='.repeat(Math.max(...lines.map(widthOf)))];
}

/** A table whose first row holds the headings. `align` has an entry for each column. */
export function table(rows: Message[][], align: ('left' | 'right')[]): Block {
  const cells = rows.map((row) => row.map((cell) => printable(say(cell))));
  const widths = align.map((_side, column) => Math.max(...cells.map((row) => widthOf(row[column] ?? ''))));
  const padded = (cell: string, column: number) => {
    const padding = ' '.repeat((widths[column] ?? 0) - widthOf(cell));
    return align[column] === 'right' ? padding + cell : cell + padding;
  };
  return cells.map((row) => row.map(padded).join('  '));
}

/** Blocks with a blank line between them. All text leaves through here, so none is unprintable or too wide. */
export function screen(...blocks: Block[]): string {
  const fitted = (line: string) => (widthOf(line) > COLUMNS ? paragraph(line) : [line]);
  const texts = blocks
    .filter((block) => block.length > 0)
    .map((block) => block.flatMap((line) => fitted(printable(line).trimEnd())).join('\n'));
  return `${texts.join('\n\n')}\n`;
}
