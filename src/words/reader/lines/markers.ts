import type { Line } from '../pieces';

// U+F0B7 and U+F0A7 are Word's bullets, which come from symbol fonts.
const BULLET = /[•◦▪▫■□●○‣⁃∙·►▶➢➤→✓✔☐☑★\uf0a7\uf0b7]|[-–—*+>](?=\s)|o(?=\t)|\[[ x]\]/;
const NUMBER = /[(#]?\d{1,6}(?:\.?\)|[.:](?!\d)| [-–](?=\s))|#\d{1,6}(?=\s)|\(?[a-z]\)(?=\s)/;
const MARKER = new RegExp(`^(?:(?:${BULLET.source}|${NUMBER.source})\\s*){1,2}`, 'i');

/**
 * Markers that could also begin an entry ("3 blind mice", "e. coli", "-ing"). They count only if every line has one.
 */
const AMBIGUOUS_MARKER = /^(?:(\d{1,6}) |([a-z])\.\s|[-*])\s*/i;

export function hasMarker(text: string): boolean {
  return MARKER.test(text);
}

/** Trimmed text without its bullet or number. */
export function withoutMarker(text: string): string {
  return text.replace(MARKER, '');
}

export function withoutAmbiguousMarkers<Item extends Line>(lines: Item[]): Item[] {
  const isInSequence = ({ text }: Line, index: number) => {
    const [marker, number, letter] = AMBIGUOUS_MARKER.exec(text) ?? [];
    if (number) return Number(number) === index + 1;
    return letter ? parseInt(letter, 36) === index + 10 : marker !== undefined;
  };
  if (lines.length < 3 || !lines.every(isInSequence)) return lines;
  return lines.map((line) => ({ ...line, text: line.text.replace(AMBIGUOUS_MARKER, '') }));
}
