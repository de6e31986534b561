import { alphabetOf } from './alphabet';

// Modifier letters are left out: they serve as punctuation, like the apostrophe in Ukrainian пʼять.
const LETTER = '[\\p{Ll}\\p{Lu}\\p{Lt}\\p{Lo}]';
const LETTERS = new RegExp(LETTER, 'gu');
const MARKED_LETTERS = new RegExp(`(${LETTER})\\p{M}*`, 'gu');
const ONE_LETTER = new RegExp(`^(${LETTER})\\p{M}*$`, 'u');

/** The letters of NFC text, one code point each. An accent that Unicode cannot join to its letter is dropped. */
export function lettersOf(text: string): string[] {
  return text.match(LETTERS) ?? [];
}

/** The letter that NFC text consists of, or null if it is anything else. */
export function soleLetter(text: string): string | null {
  return ONE_LETTER.exec(text)?.[1] ?? null;
}

/** NFC text with an underscore in place of each hidden letter and its marks. */
export function masked(text: string, isShown: (letter: string) => boolean): string {
  return text.replace(MARKED_LETTERS, (whole, letter: string) => (isShown(letter) ? whole : '_'));
}

/** A client's text, composed and singly spaced. */
export function tidyText(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{Cs}/gu, '')
    .trim()
    .normalize('NFC');
}

/** A client's word or phrase as a word list would hold it. Outside Turkish, İ in lower case would have two dots. */
export function normalizeText(text: string, language: string): string {
  return alphabetOf(language)
    .lowerCase(tidyText(text))
    .replace(/i\u0307(?!\p{M})/gu, 'i');
}

/** The letters in a text that are not in the language's alphabet, each once, in lower case. */
export function foreignLetters(text: string, language: string): string[] {
  const alphabet = alphabetOf(language);
  const isForeign = (letter: string) => alphabet.base(letter) === null;
  const foreign = lettersOf(alphabet.lowerCase(text)).filter(isForeign);
  return foreign.length > 1 ? [...new Set(foreign)] : foreign;
}
