export { alphabetOf, type Alphabet } from './alphabet';
export { checkLanguage, checkListLanguage, DEFAULT_LANGUAGE, hasHan, plainLanguage } from './languages';
export { inKatakana } from './forms';
export { lettersOf, masked, rowOf, soleLetter } from './graphemes';
export { foreignLetters, normalizeText, tidyText } from './text';
export { clueOf } from './clues';
export { isSpellingOf } from './plain-spellings';
