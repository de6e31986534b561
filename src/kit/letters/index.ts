export { alphabetOf, type Alphabet } from './alphabet';
export { checkLanguage, checkListLanguage, DEFAULT_LANGUAGE, plainLanguage } from './languages';
export { foreignLetters, lettersOf, masked, soleLetter, normalizeText } from './text';
export { clueOf } from './clues';
export { isSpellingOf } from './plain-spellings';
