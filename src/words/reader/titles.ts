import { hasMarker } from './markers';
import { hasLetter, fractionOf, wordCount } from './rows';
import type { Candidate, Line } from './types';

export const TITLE_REASON = 'A title, not an entry.';
export const HEADER_REASON = 'A header, not an entry.';

const MAX_TITLES = 20;
const TITLE_WORDS = /\b(?:words|list|spellings?|vocabulary|week|unit|lesson|grade|year)\b/i;

/** Ends in a colon, or is a comment, a Markdown heading or a code fence. */
export function isHeading(text: string): boolean {
  return /:"?[\s,;]{0,50}$|^(?:#+\s|#\p{L}|\/\/|```)/u.test(text);
}

/** Separates the titles at the top, and any count of the entries, from the rest. */
export function takeTitles(lines: Line[]): { titles: Candidate[]; body: Line[] } {
  const titles: Candidate[] = [];
  const top = lines.slice(0, 200);
  const firstMarked = top.findIndex(({ text }) => hasMarker(text));
  const isBulleted =
    firstMarked <= 3 && top.length - firstMarked > Math.max(firstMarked, 1) && top.slice(firstMarked).every(isItem);

  for (const [index, line] of top.slice(0, MAX_TITLES).entries()) {
    if (!hasLetter(line.text)) titles.push(line);
    else if (/^"?sep=.?"?$/i.test(line.text)) titles.push({ ...line, skip: 'Names the separator.' });
    else if (isTitle(line.text, top.slice(index + 1)) || (isBulleted && index < firstMarked)) {
      titles.push({ ...line, skip: TITLE_REASON });
    } else break;
  }
  return { titles, body: lines.slice(titles.length) };
}

function isItem({ text }: Line): boolean {
  return hasMarker(text) || isHeading(text);
}

function isTitle(text: string, below: Line[]): boolean {
  if (below.length === 0) return false;
  if (isHeading(text) || /^(?:={3,}|-{3,})$/.test(below[0]?.text ?? '')) return true;
  const isAboveSingleWords = below.length > 1 && fractionOf(below, (line) => wordCount(line.text) === 1) >= 0.8;
  return isAboveSingleWords && wordCount(text) > 1 && TITLE_WORDS.test(text) && !/[,;\t]\S/.test(text);
}
