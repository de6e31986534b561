import {
  alphabetOf,
  checkLanguage,
  DEFAULT_LANGUAGE,
  foreignLetters,
  hasHan,
  lettersOf,
  normalizeText,
  plainLanguage,
  tidyText,
} from '../../kit/letters';
import { phrase } from '../../kit/message';
import type { Random } from '../../kit/random';
import { invalidSetup } from '../../kit/refusal';
import { DEFAULT_LIST, type WordList } from '../../kit/vocabulary';
import { advanceDeck, countAnswers, DAILY_ROUNDS } from './deck';
import type { HangmanRequest, HangmanSetup } from './types';

export function setUp(request: HangmanRequest): HangmanSetup {
  const wordList = request.wordList ?? DEFAULT_LIST;
  const language = request.language === undefined ? null : checkLanguage(request.language);
  const { rounds = null, clues = false } = request;
  if (request.word === undefined) return { wordList, word: null, language, rounds, clues, dailyDeck: null };
  if (rounds !== null) {
    throw invalidSetup(phrase('hangman.wordAndRounds'), 'Send either "word" or "rounds", not both.');
  }
  if (wordList !== DEFAULT_LIST) {
    throw invalidSetup(phrase('hangman.wordAndList'), 'Send either "word" or "wordList", not both.');
  }
  const [word, written] = [checkWord(request.word, language ?? DEFAULT_LANGUAGE), tidyText(request.word)];
  return { wordList, word, ...(written !== word && { written }), language, rounds, clues, dailyDeck: null };
}

/** Each day goes on through the deck from where the last one stopped, so no word comes again until all have come. */
export function dailySetup(list: WordList, previous: HangmanSetup | null, random: Random): HangmanSetup {
  const dailyDeck = previous?.dailyDeck
    ? { ...previous.dailyDeck, position: previous.dailyDeck.position + (previous.rounds ?? 0) }
    : { ...advanceDeck(null, random), reshuffles: true };
  return { ...setUp({ rounds: countAnswers(list, DAILY_ROUNDS) }), dailyDeck };
}

export function checkHasKeyboard(language: string): void {
  if (!alphabetOf(language).isSyllabic) return;
  throw invalidSetup(
    phrase('hangman.syllables', { language: plainLanguage(language) }),
    `"${language}" is written in syllables, which are too many to guess one by one. Use these words in word search.`,
  );
}

function checkWord(text: string, language: string): string {
  checkHasKeyboard(language);
  const word = normalizeText(text, language);
  if (lettersOf(word).length === 0) {
    throw invalidSetup(phrase('hangman.noLetters'), 'The "word" needs at least one letter to guess.');
  }
  if (word.includes('_')) {
    throw invalidSetup(
      phrase('hangman.underscore'),
      'A "_" in the "word" would look like a hidden letter. Use a space or a hyphen.',
    );
  }
  if (hasHan(word)) {
    throw invalidSetup(
      phrase('language.noAlphabet'),
      'The "word" has Chinese characters or kanji. Write it in pinyin, or in kana with "language": "ja".',
    );
  }
  if (foreignLetters(word, language).length > 0) {
    throw invalidSetup(
      phrase('hangman.foreignWord', { language: plainLanguage(language) }),
      `The "word" has letters outside the "${language}" alphabet, which nobody could guess. ` +
        'Send its "language" too, such as "el" for Greek or "ru" for Russian.',
    );
  }
  return word;
}
