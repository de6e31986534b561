import { phrase } from '../message';
import { invalidSetup } from '../refusal';
import { ALPHABETS, MAIN_LANGUAGES } from './alphabets';

export const DEFAULT_LANGUAGE = 'en';

/** The key in `ALPHABETS` for a canonical tag: `en` for `en-GB`. */
export function alphabetName(tag: string): string | undefined {
  const [language = '', script] = tag.split('-');
  return [`${language}-${script}`, language].find((name) => Object.hasOwn(ALPHABETS, name));
}

/** The tag by which a message names a language: `en` for `en-GB`. */
export function plainLanguage(tag: string): string {
  return alphabetName(tag) ?? tag;
}

/** The canonical form of a BCP 47 tag. Throws `invalid-setup` unless the language's alphabet is known. */
export function checkLanguage(tag: string): string {
  const canonical = canonicalTag(tag);
  if (canonical !== undefined && alphabetName(canonical) !== undefined) return canonical;
  const isInHan = canonical !== undefined && /^Han[st]$/.test(new Intl.Locale(canonical).maximize().script ?? '');
  throw invalidSetup(
    isInHan ? phrase('language.noAlphabet') : phrase('language.unknown'),
    `The language ${JSON.stringify(tag)} ${isInHan ? 'has no alphabet' : 'is not supported'}. Use one whose alphabet ` +
      `CLDR has, with or without a region (as in en-GB), such as: ${MAIN_LANGUAGES.join(', ')}.`,
  );
}

/** Whether a text has Chinese characters or kanji, which are in no alphabet. */
export function hasHan(text: string): boolean {
  return /\p{Script=Han}/u.test(text);
}

/** A list brings its own language, so a `language` option can only agree with it. */
export function checkListLanguage(asked: string | null, ofList: string): void {
  if (asked === null || alphabetName(asked) === alphabetName(ofList)) return;
  throw invalidSetup(
    phrase('list.inOtherLanguage', { language: plainLanguage(ofList) }),
    `The word list is in "${ofList}", not "${asked}". Leave out "language", or choose a "wordList" in that language.`,
  );
}

function canonicalTag(tag: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}
