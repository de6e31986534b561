import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { phrase } from '../../../kit/message';
import { invalidSetup } from '../../../kit/refusal';
import { checkCodePage, codePageFor } from './code-pages';
import { byFirstBytes, checkIsPlainText, checkNotBinary } from './formats';
import { unwrapJsonString } from './json';

// A general detector (jschardet) guesses badly from a short list: it takes "pañuelo" in Windows-1252 for Mac Roman's
// "paÒuelo", and a few Cyrillic words in UTF-16 for binary data. So the encoding is found by rule.

/** Keyed by the mark in hexadecimal. UTF-32LE must come first, as its mark starts with UTF-16LE's. */
const BYTE_ORDER_MARKS = { fffe0000: 'UTF-32LE', '0000feff': 'UTF-32BE', fffe: 'UTF-16LE', feff: 'UTF-16BE' };
const SAMPLE_LENGTH = 10_000;

/** The file's text, with `\n` for every kind of line end. Refuses what is not text. */
export function decode(bytes: Buffer, language: string): { text: string; encoding: string } {
  checkNotBinary(bytes);
  const unicode = byFirstBytes(bytes, BYTE_ORDER_MARKS) ?? unmarkedUtf16(bytes);
  if (unicode && bytes.length % 2 === 1) throw invalidSetup(phrase('list.cutShort'));
  const encoding = unicode ?? (isUtf8(bytes) ? 'UTF-8' : codePageFor(bytes, language));
  const text = unwrapJsonString(iconv.decode(bytes, encoding))
    .replace(/\r\r?\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u200b\u2060\ufeff]/g, '');
  checkIsPlainText(text.trimStart().slice(0, SAMPLE_LENGTH));
  if (!encoding.startsWith('UTF')) {
    checkNotMixed(bytes);
    checkCodePage(text, encoding, language);
  }
  // DOS programs end a file with Ctrl-Z.
  return { text: text.endsWith('\x1a') ? text.slice(0, -1) : text, encoding };
}

/** In UTF-16, every other byte of Latin, Greek, Cyrillic, Hebrew or Arabic text is 6 or less. */
const isAlphabetic = (byte: number) => byte <= 6;
/** Those of Devanagari, kana and Hangul are common in other text, which however has no zero for its line ends. */
const isSyllabic = (byte: number) => byte === 0 || byte === 9 || byte === 0x30 || (byte >= 0xac && byte <= 0xd7);

function unmarkedUtf16(bytes: Buffer): string | undefined {
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  return byHighBytes(sample, isAlphabetic) ?? (sample.includes(0) ? byHighBytes(sample, isSyllabic) : undefined);
}

function byHighBytes(sample: Buffer, isHigh: (byte: number) => boolean): string | undefined {
  const areHigh = (parity: number) =>
    sample.filter((byte, index) => index % 2 === parity && isHigh(byte)).length > sample.length * 0.3;
  if (areHigh(0) === areHigh(1)) return undefined;
  return areHigh(1) ? 'UTF-16LE' : 'UTF-16BE';
}

/**
 * Refuses a file that is partly UTF-8, as either reading would garble some words. A few lines may be valid UTF-8 by
 * chance, so it takes a third of those that are not ASCII, or a byte order mark.
 */
function checkNotMixed(bytes: Buffer): void {
  const lines = bytes.toString('latin1').split(/\r\n?|\n/);
  const hasHighBytes = (line: string) => /[\x80-\xff]/.test(line);
  const isValid = (line: string) => isUtf8(Buffer.from(line, 'latin1'));
  const sample = lines.filter(hasHighBytes).slice(0, SAMPLE_LENGTH);
  const isMarked = bytes.toString('hex', 0, 3) === 'efbbbf';
  if (!isMarked && sample.filter(isValid).length < sample.length / 3) return;
  const line = lines.findIndex((text) => hasHighBytes(text) && !isValid(text)) + 1;
  throw invalidSetup(phrase('list.mixedEncodings', { line }));
}
