import { INNOCENT_PHRASES } from './innocent-names';

const LETTER_FOR_SIGN = substitutions('0o 1i 3e 4a 5s 6g 7t 8b 9g @a $s !i +t');
/** Cyrillic and Greek letters, each followed by the Latin one that it resembles. */
const LATIN_FOR_LOOKALIKE = substitutions('аa сc еe нh іi кk оo рp ѕs тt уy хx αa ιi κk οo τt υu');

function substitutions(pairs: string): Map<string, string> {
  return new Map(pairs.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));
}

function substitute(text: string, table: Map<string, string>): string {
  return text.replace(/./gu, (character) => table.get(character) ?? character);
}

/** Without accents, keycaps, invisible characters, or full-width and other fancy forms. */
export function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Me}|\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFC');
}

/** Three or more digits in a row are taken for a number, so that "Player 455" passes. */
function signsAsLetters(text: string): string {
  return text.replace(/\d{3,}|./gu, (sign) => LETTER_FOR_SIGN.get(sign) ?? sign);
}

/** The ways in which a reader might take the name, in lower case. None, if nothing in it could be a letter. */
export function readingsOf(name: string): string[] {
  const text = plain(name);
  if (!/[\p{L}\d@$!+]/u.test(text)) return [];
  const suspect = text.replace(INNOCENT_PHRASES, ' ');
  const splitAtCapitals = suspect.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  const steps = [
    (form: string) => (/[a-z]/.test(form) ? [substitute(form, LATIN_FOR_LOOKALIKE)] : []),
    (form: string) => [signsAsLetters(form), signsAsLetters(form.replace(/[\d!]+$/, ''))],
    (form: string) => [form.replaceAll('*', 'u')],
    (form: string) => [form.replace(/(.)\1{2,}/gu, '$1'), form.replace(/(.)\1{2,}/gu, '$1$1')],
  ];
  return steps.reduce(
    (forms, step) => [...new Set([...forms, ...forms.flatMap(step)])],
    [suspect.toLowerCase(), splitAtCapitals.toLowerCase()],
  );
}
