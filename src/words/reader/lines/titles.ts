import { isEnglish } from '../../dictionary';
import { isAllCapitals, isCapitalised, wordCount } from '../measures';

// Tests of whether a line's text looks like a title. outline.ts combines them with the line's place in the list.

const wholeWord = (names: string) => `(?<!\\p{L})(?:${names.replaceAll(' ', '|')})(?!\\p{L})`;

/** What a course is divided into. */
const PARTS =
  'week unit lesson grade year list chapter term set part level day stage module semaine leçon unité liste chapitre ' +
  'semana lección unidad lista lição unidade settimana lezione unità woche lektion kapitel klasse einheit les vecka ' +
  'uge uke tydzień lekcja hafta ünite ders εβδομάδα μάθημα ενότητα неделя урок тиждень';
const ABOUT_WORDS =
  'words list spellings? vocabulary vocab week unit lesson grade year homework mots dictée vocabulaire semaine liste ' +
  'palabras vocabulario dictado semana lista palavras vocabulário ditado parole dettato settimana wörter lernwörter ' +
  'vokabeln wortschatz diktat woche woorden dictee glosor słowa słówka kelimeler λέξεις λεξιλόγιο слова диктант';

const NAMES_PART = new RegExp(`^${wholeWord(PARTS)}(?: #?\\d{1,3}(?!\\d)|\\d{1,3}$| [a-h]$)`, 'iu');
const NAMES_PART_LAST = new RegExp(`^\\d{1,2}\\.? ?${wholeWord(PARTS)}$`, 'iu');
const MENTIONS_WORD_LIST = new RegExp(wholeWord(ABOUT_WORDS), 'iu');

export const isComment = (text: string) => /^(?:#\p{L}|\/\/|```)/u.test(text);
export const isMarkdownHeading = (text: string) => /^#{1,9} /.test(text);
export const endsInColon = (text: string) => /:(?:"|\*\*)?[\s,;]{0,50}$/.test(text);

/** Such as "**Trees**", "[Trees]" or "== Trees ==". */
export function isFramed(text: string): boolean {
  return /^(?:\*\*\p{Lu}[^*]*\*\*|\[[^[\]]+\]|[-=]{2,20}[^-=]+[-=]{2,20})$/u.test(text);
}

/** Such as "Week 3" or "Unit 2: Animals". */
export const namesCoursePart = (text: string) => NAMES_PART.test(text) || NAMES_PART_LAST.test(text);

/** The "Spring" of "Spring 2". */
export function nameBeforeNumber(text: string): string | undefined {
  return /^(\p{Lu}[\p{L} ]{1,30}) \d{1,2}[a-z]?$/u.exec(text)?.[1];
}

export const mentionsWordList = (text: string) => MENTIONS_WORD_LIST.test(text);
export const isSentence = (text: string) => /[.!?]$/.test(text) && wordCount(text) > 2;

/** Whether its last word is an English plural, as in most names of topics. */
export function endsInPlural(text: string): boolean {
  const last = /\p{L}{2,30}s$/u.exec(text.slice(-40).toLowerCase())?.[0];
  return last !== undefined && isEnglish(last) && isEnglish(last.replace(/ies$/, 'ys').slice(0, -1));
}

/** Whether a line of several words is plainly a title, as "Farm Animals" is. "New York" and "Sea lion" may be entries. */
export function isWrittenAsTitle(text: string, standsApart: boolean): boolean {
  const [, ...rest] = text.split(/\s+/, 5);
  if (!isCapitalised(text)) return false;
  if (rest.length > 2 || isAllCapitals(text)) return true;
  return rest.some(isCapitalised) ? standsApart || endsInPlural(text) : rest.length === 2;
}

/** A heading without the marks that made it one. */
export function headingText(text: string): string {
  return text.replace(/^[\s#*=["-]{1,30}|[\s#*=\]",;:-]{1,30}$/g, '');
}
