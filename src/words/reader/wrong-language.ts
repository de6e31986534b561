import { foreignLetters, languageName } from '../../games/letters';
import { ALPHABETS } from '../../games/letters/alphabets';
import { at } from '../../games/lists';
import { invalidSetup } from '../../refusal';
import { excerpt } from './excerpt';
import { share } from './rows';
import type { Line } from './types';

/** Several alphabets may fit, so the most widely used are tried first. */
const SUGGESTIONS = ['en', 'ru', 'el', 'uk', ...Object.keys(ALPHABETS)];

/** Refuses a list in which letters from outside the alphabet are more than strays. */
export function checkLanguageFits(foreign: Line[], usableCount: number, language: string): void {
  const total = foreign.length + usableCount;
  const isMany = usableCount === 0 ? foreign.length > 0 : foreign.length > 1 && foreign.length >= total / 5;
  if (!isMany) return;

  const sample = foreign.slice(0, 100);
  const fitting = SUGGESTIONS.find((tag) => share(sample, ({ text }) => foreignLetters(text, tag).length === 0) >= 0.9);
  const { line, text } = at(foreign, 0);
  throw invalidSetup(
    `Line ${line} has letters that are not in the ${languageName(language)} alphabet, so choose the language of the list` +
      (fitting
        ? `, which may be ${languageName(fitting)}.`
        : ', if it is written in Latin, Greek or Cyrillic letters.'),
    `Letters outside the "${language}" alphabet are in ${foreign.length} of ${total} entries, such as ` +
      `"${excerpt(text)}" on line ${line}. Set "language" to the language of the list` +
      (fitting ? `: "${fitting}" has these letters.` : ', if it is written in Latin, Greek or Cyrillic letters.'),
  );
}
