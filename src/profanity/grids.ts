import { NOT_BY_CHANCE } from './filler-list';
import { ldnoobwWords, toadWords } from './libraries';
import { RUDE_WORDS } from './list';
import { plainArabic } from './readings';

/** In most alphabets, barring two letters would bar too much that is innocent. */
const LONG_WORD = /^\p{L}{3,}$/u;
/** These scripts leave vowels out or write them in the consonant's square, so two squares make a word. */
const SHORT_WORD = /^(?:[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Hiragana}\p{sc=Katakana}ー]{2}|\p{sc=Hangul}{1,2})$/u;
const DEVANAGARI_WORD = /^(?:(?=\p{sc=Devanagari})\p{L}\p{M}*){2,}$/u;

const KATAKANA_OFFSET = 0x60;
const HEBREW_FINALS = /[ךםןףץ]/g;

function shifted(offset: number): (letter: string) => string {
  return (letter) => String.fromCharCode(letter.charCodeAt(0) + offset);
}

/** A word is as rude without its accents, with another form of a letter, or in the other kana. */
const RESPELLINGS: ((word: string) => string)[] = [
  (word) =>
    word
      .normalize('NFD')
      .replace(/[\u0300-\u036f]|\u093c/g, '')
      .normalize('NFC'),
  (word) => word.replaceAll('ς', 'σ'),
  plainArabic,
  // Unicode has each final letter just before its ordinary form.
  (word) => word.replace(HEBREW_FINALS, shifted(1)),
  // The two signs of a nasal vowel, which writers use alike.
  (word) => word.replaceAll('ां', 'ाँ'),
  (word) => word.replace(/[ぁ-ゖ]/g, shifted(KATAKANA_OFFSET)),
  (word) => word.replace(/[ァ-ヶ]/g, shifted(-KATAKANA_OFFSET)),
];

function spellings(word: string): string[] {
  return RESPELLINGS.reduce((forms, respell) => [...new Set([...forms, ...forms.map(respell)])], [word]);
}

function isGridWord(word: string): boolean {
  return LONG_WORD.test(word) || SHORT_WORD.test(word) || DEVANAGARI_WORD.test(word);
}

function fitForGrids(words: string[]): string[] {
  return words.flatMap((word) => spellings(word.toLowerCase().normalize('NFC'))).filter(isGridWord);
}

/** One language's rude words that a grid could spell; none if the language is unknown. */
export function loadRudeWords(language: string): string[] {
  const added = RUDE_WORDS.filter(({ languages }) => languages.includes(language)).flatMap(
    ({ anywhereInNames = [], wholeInNames = [], gridsOnly = [] }) => [
      ...anywhereInNames,
      ...wholeInNames,
      ...gridsOnly,
    ],
  );
  return fitForGrids([...toadWords(language), ...added]);
}

/** Those, and the milder words that a grid should not spell by chance either. */
export function loadUnwantedWords(language: string): string[] {
  const listed = ['nb', 'nn'].includes(language) ? 'no' : language;
  const added = Object.hasOwn(NOT_BY_CHANCE, listed) ? (NOT_BY_CHANCE[listed] ?? []) : [];
  return [...loadRudeWords(language), ...fitForGrids([...ldnoobwWords(listed), ...added])];
}
