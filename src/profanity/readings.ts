import { INNOCENT_PHRASES } from './innocent-names';

const LETTER_FOR_SIGN = substitutions('0o 1i 3e 4a 5s 6g 7t 8b 9g @a $s !i +t');
/** Cyrillic and Greek letters, each followed by the Latin one that it resembles. */
const LATIN_FOR_LOOKALIKE = substitutions('аa сc еe нh іi кk оo рp ѕs тt уy хx αa ιi κk οo τt υu');
/** Letters that Arabic writers use alike, and Persian and Urdu forms, each followed by the usual one. */
const USUAL_ARABIC = substitutions('أا إا آا ٱا ؤو ئي ىي یي ةه ہه ھه کك ڪك');
/** Vowel points, a hamza or madda that stands alone, Quranic signs, and the tatweel that stretches a word. */
const ARABIC_ORNAMENTS = /[\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed]|\u0640/g;
/** The digits that stand for Arabic letters among Latin ones. */
const ARABIC_FOR_DIGIT = new Map(Object.entries({ 3: 'ʿ', 5: 'kh', 7: 'h', 9: 'q' }));

function substitutions(pairs: string): Map<string, string> {
  return new Map(pairs.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));
}

function substitute(text: string, table: Map<string, string>): string {
  return text.replace(/./gu, (character) => table.get(character) ?? character);
}

export function plainArabic(text: string): string {
  return text.replace(ARABIC_ORNAMENTS, '').replace(/[\u0620-\u06ff]/g, (letter) => USUAL_ARABIC.get(letter) ?? letter);
}

/** Without accents, keycaps, invisible characters, Arabic variants, or full-width and other fancy forms. */
export function plain(text: string): string {
  const unaccented = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Me}|\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFC');
  return plainArabic(unaccented);
}

/** Three or more digits in a row are taken for a number, so that "Player 455" passes. */
function signsAsLetters(text: string): string {
  return text.replace(/\d{3,}|./gu, (sign) => LETTER_FOR_SIGN.get(sign) ?? sign);
}

function digitsAsArabic(text: string): string {
  return text.replace(/(?<!\d)\d(?=[a-z])/g, (digit) => ARABIC_FOR_DIGIT.get(digit) ?? digit);
}

/** The ways in which a reader might take the name, in lower case. None, if nothing in it could be a letter. */
export function readingsOf(name: string): string[] {
  const text = plain(name);
  if (!/[\p{L}\d@$!+]/u.test(text)) return [];
  return undisguised(text.replace(INNOCENT_PHRASES, ' '));
}

/** The same with the accents kept. None, if it has no accents. */
export function accentedReadingsOf(name: string): string[] {
  const text = name.replace(/\p{Default_Ignorable_Code_Point}/gu, '').normalize('NFKC');
  return /[À-ÿ]/.test(text) ? undisguised(text) : [];
}

function undisguised(suspect: string): string[] {
  const splitAtCapitals = suspect.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  const steps = [
    (form: string) => (/[a-z]/.test(form) ? [substitute(form, LATIN_FOR_LOOKALIKE)] : []),
    (form: string) => [signsAsLetters(form), signsAsLetters(form.replace(/[\d!]+$/, '')), digitsAsArabic(form)],
    (form: string) => [form.replaceAll('*', 'u')],
    (form: string) => [form.replace(/(.)\1{2,}/gu, '$1'), form.replace(/(.)\1{2,}/gu, '$1$1')],
  ];
  return steps.reduce(
    (forms, step) => [...new Set([...forms, ...forms.flatMap(step)])],
    [suspect.toLowerCase(), splitAtCapitals.toLowerCase()],
  );
}
