import iconv from 'iconv-lite';
import { alphabetOf, lettersOf, plainLanguage } from '../../../kit/letters';
import { phrase } from '../../../kit/message';
import { invalidSetup } from '../../../kit/refusal';

const LANGUAGES_BY_PAGE = {
  1250: ['bs', 'cs', 'hr', 'hu', 'pl', 'ro', 'sk', 'sl', 'sq', 'sr'],
  1254: ['az', 'tr'],
  1257: ['et', 'lt', 'lv'],
  1258: ['vi'],
};
const PAGES_BY_SCRIPT: Record<string, number> = {
  Arab: 1256,
  Cyrl: 1251,
  Grek: 1253,
  Hang: 949,
  Hebr: 1255,
  Hira: 932,
  Thai: 874,
};

/** Signs of the wrong code page: an undefined byte, or a symbol or a capital inside a word. */
const MISREAD = /\ufffd|\p{L}[³¹¿£¥¯¾±¶¼ƒˆ‡†‰‹›¤¢‚„]{1,2}\p{L}|\p{Ll}[ŽŠŸŒÏ]|[¿¯£]ó/u;

/** Signs that Mac Roman and Windows-1252 were confused: a rare symbol, or an accented capital inside a word. */
const UNLIKE_WESTERN =
  /[^\p{ASCII}À-ÖØ-öø-ÿŒœŠšŽž‘’“”„–—…¿¡«»°•€£\xa0]|\p{Ll}[À-ÖØ-ÞŒŠŽ]|\p{Lu}[ŠŽ]\p{Ll}|(?<!\p{L})[À-Þ]{2}\p{Ll}/gu;

/** The Windows code page that Notepad and Excel call "ANSI" where the language is spoken. */
function codePageOf(language: string): number {
  const ofScript = PAGES_BY_SCRIPT[alphabetOf(language).script];
  if (ofScript) return ofScript;
  const [name = ''] = language.split('-');
  return Number(Object.entries(LANGUAGES_BY_PAGE).find(([, names]) => names.includes(name))?.[0] ?? 1252);
}

/** Russian or Greek in a Latin code page comes out as nothing but accented letters. */
function isAllAccents(text: string): boolean {
  const letters = lettersOf(text.slice(0, 10_000));
  return letters.length >= 5 && letters.filter((letter) => letter > 'z').length > 0.8 * letters.length;
}

export function codePageFor(bytes: Buffer, language: string): string {
  const page = codePageOf(language);
  return page === 1252 && isMacRoman(bytes.subarray(0, 100_000)) ? 'Mac Roman' : `Windows-${page}`;
}

/** Lines that end in CR alone suggest an old Mac, so Mac Roman then wins a tie. Otherwise it must be flawless. */
function isMacRoman(bytes: Buffer): boolean {
  const oddities = (encoding: string) => iconv.decode(bytes, encoding).match(UNLIKE_WESTERN)?.length ?? 0;
  const [mac, windows] = [oddities('macintosh'), oddities('windows-1252')];
  return bytes.includes('\r') && !bytes.includes('\n') ? mac <= windows : mac === 0 && windows > 0;
}

/** Refuses text that looks garbled. Decoding in the wrong code page never fails, so only the result can show it. */
export function checkCodePage(text: string, encoding: string, language: string): void {
  const isAllWrong = !(alphabetOf(language).script in PAGES_BY_SCRIPT) && isAllAccents(text);
  const line = text.split('\n').findIndex((each) => (isAllWrong ? /\p{L}/u : MISREAD).test(each)) + 1;
  if (line === 0) return;
  throw invalidSetup(
    phrase('list.garbledLine', { line, language: plainLanguage(language) }),
    `The file is not UTF-8, and line ${line} does not read well as ${encoding}, the usual encoding for ` +
      `"${language}". Save it as UTF-8, or set "language" to the language of the list, such as "ru" or "pl".`,
  );
}
