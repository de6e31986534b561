import { Refusal } from '../../refusal';
import { checkLanguage, DEFAULT_LANGUAGE, foreignLetters, lettersOf, tidy } from '../letters';
import { DEFAULT_LIST } from '../vocabulary';
import type { HangmanRequest, HangmanSetup } from './types';

export function setUp(request: HangmanRequest): HangmanSetup {
  const wordList = request.wordList ?? DEFAULT_LIST;
  const language = request.language === undefined ? null : checkLanguage(request.language);
  if (request.word === undefined) return { wordList, word: null, language };
  if (wordList !== DEFAULT_LIST) throw new Refusal('invalid-setup', 'Send either "word" or "wordList", not both.');
  return { wordList, word: checkWord(request.word, language ?? DEFAULT_LANGUAGE), language };
}

function checkWord(text: string, language: string): string {
  const word = tidy(text, language);
  if (lettersOf(word).length === 0) {
    throw new Refusal('invalid-setup', 'The "word" needs at least one letter to guess.');
  }
  if (word.includes('_')) {
    throw new Refusal('invalid-setup', 'A "_" in the "word" would look like a hidden letter. Use a space or a hyphen.');
  }
  if (foreignLetters(word, language).length > 0) {
    throw new Refusal(
      'invalid-setup',
      `The "word" has letters outside the "${language}" alphabet, which nobody could guess. ` +
        'Send its "language" too, such as "el" for Greek or "ru" for Russian.',
    );
  }
  return word;
}
