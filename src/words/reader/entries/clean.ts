import { lettersOf, normalizeText, tidyText } from '../../../kit/letters';
import { phrase, type Phrase } from '../../../kit/message';
import { MAX_CLUE_LENGTH, MAX_ENTRY_LENGTH } from '../limits';
import { withoutMarker } from '../lines/markers';
import type { Candidate } from '../pieces';

/** Checked before normalising, which is slow on a long run of accents. No real entry comes near it. */
const MAX_RAW_LENGTH = 1000;
const TOO_LONG = phrase('skipped.tooLong', { most: MAX_ENTRY_LENGTH });
const ONLY_LETTERS = /^\p{L}+$/u;
/** A replacement character, or UTF-8 that some program once read as Windows-1252. */
const GARBLED = /\ufffd|[ÃÂ][\xa1-\xba\xbc-\xbf]|â€|Å[“’]|ÃŸ/;
/** Greek or Cyrillic that was read in a Latin code page. */
const ALL_ACCENTS = /^[À-ÿ]{4}[À-ÿ\P{L}]*$/u;
const HTML = /<\/[a-z]|<br\b|&(?:[a-z]{2,8}|#\w{2,6});/i;
/** As in "colo(u)r" and "ami(e)". */
const OPTIONAL_PART = /(?<=\p{L})\(\p{L}{1,4}\)|\(\p{L}{1,4}\)(?=\p{L})/gu;
/** But for the non-joiner that is part of a Persian word's spelling. */
const INVISIBLE = /(?!(?<=\p{sc=Arab})\u200c\p{sc=Arab})[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;

/** A piece of a file without what no game could ask for, and doubted if that changed it. */
export function mended(piece: Candidate): Candidate {
  if (piece.skip || !/[(\n\u2028]/.test(piece.text)) return piece;
  const text = piece.text.replace(OPTIONAL_PART, '').replace(/[\n\u2028]/g, ' ');
  const doubt = /[\n\u2028]/.test(piece.text) ? phrase('doubt.lineBreak') : phrase('doubt.optionalPart');
  return text === piece.text ? piece : { ...piece, text, doubt };
}

/** An entry as a list holds it, or the reason why it cannot be one. */
export function cleanEntry(piece: string, language: string): { text: string; written: string } | { fault: Phrase } {
  const raw = piece.trim();
  if (raw.length > MAX_RAW_LENGTH) return { fault: TOO_LONG };
  if (/[^\P{Cc}\t]/u.test(raw)) return { fault: phrase('skipped.control') };
  if (GARBLED.test(raw)) return { fault: phrase('skipped.garbled') };
  if (HTML.test(raw)) return { fault: phrase('skipped.html') };

  const written = tidyText(ONLY_LETTERS.test(raw) ? raw : undecorated(raw));
  const text = normalizeText(written, language);
  if (lettersOf(text).length === 0) return { fault: phrase('skipped.noLetter') };
  if (text.length > MAX_ENTRY_LENGTH) return { fault: TOO_LONG };
  if (text.includes('_')) return { fault: phrase('skipped.underscore') };
  return { text, written };
}

/** A category keeps its capitals, and is cut if it is long. */
export function cleanCategory(raw: string): string | null {
  const spaced = plainPunctuation(raw.slice(0, 2 * MAX_ENTRY_LENGTH)).replace(/[\s\p{Cc}]+/gu, ' ');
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
    .replace(INVISIBLE, '')
    .replace(/[‘’‛´`′]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐‑]/g, '-');
}
