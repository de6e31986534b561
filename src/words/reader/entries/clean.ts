import { lettersOf, normalizeText } from '../../../kit/letters';
import { phrase, type Phrase } from '../../../kit/message';
import { MAX_CLUE_LENGTH, MAX_ENTRY_LENGTH } from '../limits';
import { withoutMarker } from '../lines/markers';

/** Checked before normalising, which is slow on a long run of accents. No real entry comes near it. */
const MAX_RAW_LENGTH = 1000;
const TOO_LONG = phrase('skipped.tooLong', { most: MAX_ENTRY_LENGTH });
const ONLY_LETTERS = /^\p{L}+$/u;
/** A replacement character, or UTF-8 that some program once read as Windows-1252. */
const GARBLED = /\ufffd|[ÃÂ][\xa1-\xba\xbc-\xbf]|â€|Å[“’]|ÃŸ/;
/** Greek or Cyrillic that was read in a Latin code page. */
const ALL_ACCENTS = /^[À-ÿ]{4}[À-ÿ\P{L}]*$/u;
const HTML = /<\/[a-z]|<br\b|&(?:[a-z]{2,8}|#\w{2,6});/i;

export type Cleaned = { text: string } | { fault: Phrase };

/** An entry as a list holds it, or the reason why it cannot be one. */
export function cleanEntry(piece: string, language: string): Cleaned {
  const raw = piece.trim();
  if (raw.length > MAX_RAW_LENGTH) return { fault: TOO_LONG };
  if (/[^\P{Cc}\t]/u.test(raw)) return { fault: phrase('skipped.control') };
  if (GARBLED.test(raw)) return { fault: phrase('skipped.garbled') };
  if (HTML.test(raw)) return { fault: phrase('skipped.html') };

  const text = normalizeText(ONLY_LETTERS.test(raw) ? raw : undecorated(raw), language);
  if (lettersOf(text).length === 0) return { fault: phrase('skipped.noLetter') };
  if (text.length > MAX_ENTRY_LENGTH) return { fault: TOO_LONG };
  if (text.includes('_')) return { fault: phrase('skipped.underscore') };
  return { text };
}

/** A category keeps its capitals, and is cut if it is long. */
export function cleanCategory(raw: string): string | null {
  const spaced = plainPunctuation(raw.slice(0, MAX_RAW_LENGTH)).replace(/[\s\p{Cc}]+/gu, ' ');
  const cut = spaced.trim().normalize('NFC').slice(0, MAX_ENTRY_LENGTH);
  return cut.replace(/\p{Cs}|:$/gu, '').trim() || null;
}

/** A clue keeps its capitals and its script. One that is long is cut, and one that is garbled left out. */
export function cleanClue(raw: string): { clue: string | null; fault?: Phrase } {
  const spaced = raw.replace(/[\s\p{Cc}]+/gu, ' ').replace(/\p{Cs}/gu, '');
  const clue = spaced.trim().slice(0, MAX_RAW_LENGTH).normalize('NFC');
  if (GARBLED.test(clue) || ALL_ACCENTS.test(clue)) return { clue: null, fault: phrase('doubt.garbledClue') };
  if (clue.length <= MAX_CLUE_LENGTH) return { clue: clue || null };
  const cut = clue.slice(0, MAX_CLUE_LENGTH - 1).replace(/\p{Cs}$/u, '');
  return { clue: `${cut}…`, fault: phrase('doubt.cutClue', { most: MAX_CLUE_LENGTH }) };
}

function undecorated(raw: string): string {
  const text = withoutMarker(plainPunctuation(raw).trim()).replace(/[,;][\s,;]{0,50}$/, '');
  const quoted = /^"((?:[^"]|"")*)"$/.exec(text)?.[1]?.replaceAll('""', '"');
  return quoted ?? /^'([^']*)'$/.exec(text)?.[1] ?? /^(\*\*?|__)([^*_]+)\1$/.exec(text)?.[2] ?? text;
}

function plainPunctuation(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}|\p{Cf}/gu, '')
    .replace(/[‘’‛´`′]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐‑]/g, '-');
}
