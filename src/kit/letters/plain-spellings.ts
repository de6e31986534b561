import { alphabetOf } from './alphabet';
import { lettersOf } from './graphemes';
import { alphabetName } from './languages';

const DANO_NORWEGIAN = 'æ:ae ø:oe å:aa';
const SWEDISH = 'å:aa,a ä:ae,a ö:oe,o';
const GAJ = 'č:c ć:c đ:dj,d š:s ž:z';

/**
 * How each language writes its own letters on a keyboard that has only a to z. What `Alphabet.base` knows is left out:
 * e for French é, oe for œ, ss for ß. So is Spanish ñ, as a word with n in its place is taken for another word.
 */
const PLAIN_SPELLINGS: Readonly<Record<string, string>> = {
  az: 'ç:c,ch ə:e,a ğ:g,gh ı:i ö:o ş:s,sh ü:u',
  bs: GAJ,
  cs: 'č:c ř:r š:s ž:z',
  da: DANO_NORWEGIAN,
  de: 'ä:ae ö:oe ü:ue',
  eo: 'ĉ:cx,ch ĝ:gx,gh ĥ:hx,hh ĵ:jx,jh ŝ:sx,sh ŭ:ux,u',
  et: 'š:sh,s ž:zh,z õ:o ä:ae,a ö:oe,o ü:ue,u,y',
  fi: SWEDISH,
  hr: GAJ,
  hu: 'ö:o,oe ő:o,oe ü:u,ue ű:u,ue',
  is: 'á:a ð:d,dh é:e í:i ó:o ú:u ý:y þ:th æ:ae ö:o,oe',
  lt: 'č:c š:s ž:z',
  nb: DANO_NORWEGIAN,
  nn: DANO_NORWEGIAN,
  no: DANO_NORWEGIAN,
  pl: 'ą:a ć:c ę:e ł:l ń:n ó:o ś:s ź:z ż:z',
  ro: 'ă:a â:a î:i ș:s ț:t',
  sk: 'ä:a č:c ô:o š:s ž:z',
  sl: GAJ,
  'sr-Latn': GAJ,
  sv: SWEDISH,
  tr: 'ç:c ğ:g ı:i ö:o ş:s ü:u',
  vi: 'ă:a â:a đ:d,dd ê:e ô:o ơ:o ư:u',
};

const BY_LANGUAGE = new Map(
  Object.entries(PLAIN_SPELLINGS).map(([language, table]) => [
    language,
    new Map(table.split(' ').map((item) => [item.charAt(0), item.slice(2).split(',')])),
  ]),
);

/** The ways to type a lower-case letter, in base letters: "a" and "ae" for German ä. */
export function spellingsOf(letter: string, language: string): string[] {
  const alphabet = alphabetOf(language);
  const base = alphabet.fold([letter]);
  const plain = BY_LANGUAGE.get(alphabetName(language) ?? language);
  return [base, ...Array.from(alphabet.alternativesTo(letter)), ...(plain?.get(letter) ?? plain?.get(base) ?? [])];
}

/** Where in `text` a word can end, given where it starts and the ways to write each of its parts. */
export function endsOf(parts: readonly string[][], text: string, start: number): number[] {
  let ends = [start];
  for (const ways of parts) {
    const next = ends.flatMap((end) => ways.filter((way) => text.startsWith(way, end)).map((way) => end + way.length));
    if (next.length === 0) return [];
    ends = [...new Set(next)];
  }
  return ends;
}

/** Whether lower-case text is a way to type a word: spaces and punctuation aside, and perhaps on a plain keyboard. */
export function isSpellingOf(typed: string, word: string, language: string): boolean {
  const text = alphabetOf(language).fold(lettersOf(typed));
  const parts = lettersOf(word).map((letter) => spellingsOf(letter, language));
  return endsOf(parts, text, 0).includes(text.length);
}
