import { lettersOf, normalizeText } from '../../../kit/letters';
import { MAX_CLUE_LENGTH, MAX_ENTRY_LENGTH } from '../limits';
import { withoutMarker } from '../lines/markers';

/** Checked before normalising, which is slow on a long run of accents. No real entry comes near it. */
const MAX_RAW_LENGTH = 1000;
const TOO_LONG = `Longer than ${MAX_ENTRY_LENGTH} characters.`;
const ONLY_LETTERS = /^\p{L}+$/u;
/** A replacement character, or UTF-8 that some program once read as Windows-1252. */
const GARBLED = /\ufffd|[ÃÂ][\xa1-\xba\xbc-\xbf]|â€|Å[“’]|ÃŸ/;
/** Greek or Cyrillic that was read in a Latin code page. */
const ALL_ACCENTS = /^[À-ÿ]{4}[À-ÿ\P{L}]*$/u;
const HTML = /<\/[a-z]|<br\b|&(?:[a-z]{2,8}|#\w{2,6});/i;

export type Cleaned = { text: string } | { fault: string };

/** An entry as a list holds it, or the reason why it cannot be one. */
export function cleanEntry(piece: string, language: string): Cleaned {
  const raw = piece.trim();
  if (raw.length > MAX_RAW_LENGTH) return { fault: TOO_LONG };
  if (/[^\P{Cc}\t]/u.test(raw)) return { fault: 'Has a control character or a line break.' };
  if (GARBLED.test(raw)) return { fault: 'Has a garbled letter, from being saved in the wrong encoding.' };
  if (HTML.test(raw)) return { fault: 'Has HTML in it.' };

  const text = normalizeText(ONLY_LETTERS.test(raw) ? raw : undecorated(raw), language);
  if (lettersOf(text).length === 0) return { fault: 'Has no letter.' };
  if (text.length > MAX_ENTRY_LENGTH) return { fault: TOO_LONG };
  if (text.includes('_'))
    return { fault: 'Has a "_", which would look like a hidden letter. Use a space or a hyphen.' };
  return { text };
}

/** A category keeps its capitals, and is cut if it is long. */
export function cleanCategory(raw: string): string | null {
  const spaced = plainPunctuation(raw.slice(0, MAX_RAW_LENGTH)).replace(/[\s\p{Cc}]+/gu, ' ');
  const cut = spaced.trim().normalize('NFC').slice(0, MAX_ENTRY_LENGTH);
  return cut.replace(/\p{Cs}|:$/gu, '').trim() || null;
}

/** A clue keeps its capitals and its script. One that is long is cut, and one that is garbled left out. */
export function cleanClue(raw: string): { clue: string | null; fault?: string } {
  const spaced = raw.replace(/[\s\p{Cc}]+/gu, ' ').replace(/\p{Cs}/gu, '');
  const clue = spaced.trim().slice(0, MAX_RAW_LENGTH).normalize('NFC');
  if (GARBLED.test(clue) || ALL_ACCENTS.test(clue))
    return { clue: null, fault: 'Its clue has a garbled letter, and was left out.' };
  if (clue.length <= MAX_CLUE_LENGTH) return { clue: clue || null };
  const cut = clue.slice(0, MAX_CLUE_LENGTH - 1).replace(/\p{Cs}$/u, '');
  return { clue: `${cut}…`, fault: `Its clue was cut to ${MAX_CLUE_LENGTH} characters.` };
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
