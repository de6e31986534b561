export { alphabetOf, type Alphabet } from './alphabet';
export { checkLanguage, checkListLanguage, DEFAULT_LANGUAGE, plainLanguage } from './languages';
export { foreignLetters, lettersOf, masked, soleLetter, normalizeText, tidyText } from './text';
export { clueOf } from './clues';
export { isSpellingOf } from './plain-spellings';
