import { alphabetOf } from './alphabet';
import { lettersOf } from './graphemes';

/** Arabic letters in a fixed shape, as a PDF gives them, and half-width katakana. */
const SHAPED = /[\ufb50-\ufdcf\ufe70-\ufefc\uff66-\uff9f]+/g;
/** It only stretches an Arabic word. */
const TATWEEL = '\u0640';

/** A client's text, composed and singly spaced. */
export function tidyText(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{Cs}/gu, '')
    .replace(SHAPED, (shaped) => shaped.normalize('NFKC'))
    .replaceAll(TATWEEL, '')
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
