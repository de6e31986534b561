export { alphabetOf, type Alphabet } from './alphabet';
export { checkLanguage, checkListLanguage, DEFAULT_LANGUAGE } from './languages';
export { foreignLetters, lettersOf, masked, soleLetter, tidy } from './text';
