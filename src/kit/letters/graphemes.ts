// What a reader takes for one letter. Intl.Segmenter is too slow for a move, and its rules change with Node's version,
// which would change a stored grid.

/** Scripts whose vowels are marks that belong to the spelling, unlike an accent or a vowel point. */
export const SCRIPTS_WITH_SIGNS =
  'Beng Cakm Deva Gujr Guru Khmr Knda Laoo Mlym Mtei Mymr Orya Sinh Taml Tavt Telu Thaa Thai Tibt'.split(' ');

const CONSONANT = `(?=\\p{Lo})[${SCRIPTS_WITH_SIGNS.map((script) => `\\p{sc=${script}}`).join('')}]`;
/** The viramas that join one consonant to the next, as in क्ष. */
const JOINER = '[\\u094d\\u09cd\\u0acd\\u0b4d\\u0c4d\\u0ccd\\u0d4d\\u1039\\u17d2]';
/** Thai and Lao have one vowel sign each that Unicode calls a letter. */
const SYLLABLE = `${CONSONANT}(?:\\p{M}*?${JOINER}\\u200d?${CONSONANT})*[\\p{M}\\u0e33\\u0eb3]*`;
// Modifier letters serve as punctuation, like the apostrophe in Ukrainian пʼять, but for Japanese ー, which is a beat.
const LETTER = `[a-z]|${SYLLABLE}|[\\p{Ll}\\p{Lu}\\p{Lt}\\p{Lo}ー]`;

const A_TO_Z = /^[a-z]*$/;
const LETTERS = new RegExp(LETTER, 'gu');
const MARKED_LETTERS = new RegExp(`(${LETTER})\\p{M}*`, 'gu');
const ONE_LETTER = new RegExp(`^(${LETTER})\\p{M}*$`, 'u');
const ENDS_IN_JOINER = new RegExp(`${JOINER}$`, 'u');

/** The letters of NFC text. A vowel point, or an accent that Unicode cannot join to its letter, is dropped. */
export function lettersOf(text: string): string[] {
  return A_TO_Z.test(text) ? text.split('') : (text.match(LETTERS) ?? []);
}

/** Letters as a text that `lettersOf` takes apart in the same places. */
export function rowOf(letters: readonly string[]): string {
  return letters.map((letter) => (ENDS_IN_JOINER.test(letter) ? `${letter}\u200c` : letter)).join('');
}

/** The letter that NFC text consists of, or null if it is anything else. */
export function soleLetter(text: string): string | null {
  return ONE_LETTER.exec(text)?.[1] ?? null;
}

/** NFC text with an underscore in place of each hidden letter and its marks. */
export function masked(text: string, isShown: (letter: string) => boolean): string {
  return text.replace(MARKED_LETTERS, (whole, letter: string) => (isShown(letter) ? whole : '_'));
}
