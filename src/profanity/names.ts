import { AFFIXES, ALLOWED_IN_NAMES, INNOCENT_PHRASES, RUDE_WORDS } from './list';
import { libraryWords } from './profanity-library';

const REFUSED_ANYWHERE = RUDE_WORDS.flatMap(({ anywhereInNames = [] }) => anywhereInNames);
const REFUSED_WHOLE = RUDE_WORDS.flatMap(({ wholeInNames = [] }) => wholeInNames);

const LETTER_FOR_SIGN = substitutions('0o 1i 3e 4a 5s 6g 7t 8b 9g @a $s !i +t *u');
/** Cyrillic and Greek letters, each followed by the Latin one that it resembles. */
const LATIN_FOR_LOOKALIKE = substitutions('аa сc еe нh іi кk оo рp ѕs тt уy хx αa ιi κk οo τt υu');
/** Any letter may be drawn out, as in "fuuuck". */
const RUDE_PART = new RegExp(REFUSED_ANYWHERE.map((word) => word.replace(/./gu, '$&+')).join('|'), 'u');

let wholeWord: RegExp | undefined;

function substitutions(pairs: string): Map<string, string> {
  return new Map(pairs.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));
}

function substitute(text: string, table: Map<string, string>): string {
  return text.replace(/./gu, (character) => table.get(character) ?? character);
}

function loadWholeWordPattern(): RegExp {
  // The library's other languages are not used: their lists hold Claire, Cláudia, Regina and many everyday words.
  const listed = libraryWords('en').filter((word) => /^[a-z]+$/.test(word) && !ALLOWED_IN_NAMES.includes(word));
  const rude = [...listed, ...REFUSED_WHOLE.map(plain)].join('|');
  const affixes = `(?:${AFFIXES.join('|')}){0,3}`;
  return new RegExp(`^${affixes}(?:${rude}){1,2}${affixes}$`);
}

/** Without accents, invisible characters, or full-width and other fancy forms. */
function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFC');
}

/** Three or more digits in a row are taken for a number, so that "Player 455" passes. */
function signsAsLetters(text: string): string {
  return text.replace(/\d{3,}|./gu, (sign) => LETTER_FOR_SIGN.get(sign) ?? sign);
}

/** The ways in which a reader might take the name, in lower case. */
function readings(name: string): Set<string> {
  const text = plain(name).replace(INNOCENT_PHRASES, ' ');
  const splitAtCapitals = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return new Set(
    [text.toLowerCase(), splitAtCapitals.toLowerCase()]
      .flatMap((form) => (/[a-z]/.test(form) ? [form, substitute(form, LATIN_FOR_LOOKALIKE)] : [form]))
      .flatMap((form) => [form, signsAsLetters(form), signsAsLetters(form.replace(/[\d!]+$/, ''))])
      .flatMap((form) => [form, form.replace(/(.)\1{2,}/gu, '$1'), form.replace(/(.)\1{2,}/gu, '$1$1')]),
  );
}

function isRudeWord(word: string): boolean {
  return RUDE_PART.test(word) || (wholeWord ??= loadWholeWordPattern()).test(word);
}

/** Neighbouring words are joined only if all are single letters or the result is unmistakable, so "Ana L." passes. */
function spellsRudeWord(parts: string[]): boolean {
  const joined = parts.join('');
  if (parts.length === 1 || parts.length === joined.length) return isRudeWord(joined);
  const part = RUDE_PART.exec(joined)?.[0];
  if (part === joined) return true;
  return (part !== undefined || joined.includes('shit')) && (wholeWord ??= loadWholeWordPattern()).test(joined);
}

export function isObscene(name: string): boolean {
  return [...readings(name)].some((reading) => {
    const words = reading.match(/[\p{L}\p{M}]+/gu) ?? [];
    return words.some((_, first) =>
      words.slice(first).some((_, more) => spellsRudeWord(words.slice(first, first + more + 1))),
    );
  });
}
