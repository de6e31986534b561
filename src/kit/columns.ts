import stringWidth from 'string-width';

/** The width of the terminal that text is laid out for. */
export const COLUMNS = 80;

const ASCII = /^[ -~]*$/;
// string-width 4 knows neither the newer emoji nor the marks of scripts other than Latin.
const EMOJI = /\p{Emoji_Presentation}|\p{Emoji}\ufe0f/u;
const WIDTHLESS = /[\p{Mn}\p{Me}\p{Cf}]/gu;

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** What a reader counts as characters: a letter with its accents, or a whole emoji. */
export function charactersOf(text: string): string[] {
  return ASCII.test(text) ? text.split('') : Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** How many columns a text takes in a terminal. */
export function widthOf(text: string): number {
  if (ASCII.test(text)) return text.length;
  const widths = charactersOf(text).map((each) => (EMOJI.test(each) ? 2 : stringWidth(each.replace(WIDTHLESS, ''))));
  return widths.reduce((sum, width) => sum + width, 0);
}

/**
 * Fills lines with items, `gap` between them. Only an item too wide for a line of its own is cut. The first line
 * starts with `lead`, and the others with as much space.
 */
export function flow(items: readonly string[], { gap = ' ', lead = '' } = {}): string[] {
  const indent = ' '.repeat(widthOf(lead));
  const room = COLUMNS - indent.length;
  const pieces = items.flatMap((item) => (widthOf(item) > room ? cut(item, room) : [item]));
  return fill(pieces, gap, room).map((line, index) => (index === 0 ? lead : indent) + line);
}

function cut(item: string, room: number): string[] {
  const pieces = charactersOf(item).flatMap((each) => (widthOf(each) > room ? Array.from(each) : [each]));
  return fill(pieces, '', room);
}

function fill(pieces: string[], gap: string, room: number): string[] {
  const lines: string[][] = [];
  let used = 0;
  for (const piece of pieces) {
    const [line, width] = [lines.at(-1), widthOf(piece)];
    used += gap.length + width;
    if (line && used <= room) {
      line.push(piece);
    } else {
      lines.push([piece]);
      used = width;
    }
  }
  return lines.map((line) => line.join(gap));
}
